#include "litho/drillholes/hole.h"

#include "litho/formats/text/fields.h"

#include <fnmatch.h>

namespace litho::drillholes
{

void Report::note(const std::string& sentence)
{
  constexpr std::size_t most = 30;
  if (conventions.size() < most && std::ranges::find(conventions, sentence) == conventions.end())
    conventions.push_back(sentence);
}

std::vector<std::string> comma_list(const std::string& setting)
{
  std::vector<std::string> entries;
  for (formats::Fields fields(setting, ','); fields.next_row();)
    for (const std::string_view field : fields.rest_of_row())
      if (!field.empty())
        entries.push_back(formats::field_text(field));
  return entries;
}

bool matches(const std::string& name, const std::string& pattern)
{
  const std::string plain = formats::lower(name), wanted = formats::lower(pattern);
  return plain == wanted || fnmatch(wanted.c_str(), plain.c_str(), FNM_NOESCAPE) == 0;
}

bool is_chosen(const std::string& name, const Settings& settings)
{
  const std::vector<std::string> patterns = comma_list(settings.holes);
  return patterns.empty() || std::ranges::any_of(patterns,
                               [&](const std::string& pattern) { return matches(name, pattern); });
}

} // namespace litho::drillholes
