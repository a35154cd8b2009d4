#include "litho/formats/eclipse/deck.h"

#include "litho/formats/eclipse/deck_words.h"
#include "litho/formats/eclipse/records.h"
#include "litho/formats/limits.h"
#include "litho/formats/text/number_text.h"
#include "litho/formats/text/words.h"

#include <filesystem>

namespace litho::formats
{
namespace
{

using File = std::shared_ptr<const InputFile>;

bool is_section(std::string_view name)
{
  return is_listed(name, "RUNSPEC GRID EDIT PROPS REGIONS SOLUTION");
}

bool names_file(std::string_view name)
{
  return is_listed(name, "INCLUDE IMPORT GDFILE");
}

/// Keywords of the grid sections that hold numbers but no property.
bool is_passed_over(std::string_view name)
{
  return is_listed(name, "PINCH PINCHXY PINCHREG MINPV MINPORV MINPVV COORDSYS GRIDFILE NNC "
                         "EDITNNC EDITNNCR MULTREGT MULTREGP MULTREGD MULTREGH AQUNUM AQUCON "
                         "AQUANCON AQUCT MESSAGES JFUNC TOLCRIT SIGMA");
}

class DeckReader
{
public:
  explicit DeckReader(Executor& executor)
      : executor_(executor)
  {
  }

  void read(const File& file)
  {
    open_.push_back(file->path());
    DeckWords words(*file);
    // Set inside the records of a keyword that is not read, where a word need not be a keyword.
    bool skipping = true;
    for (auto word = words.next(); !word.empty() && !ended_; word = words.next())
    {
      Keyword keyword{.name = upper(word), .file = file, .offset = file->offset(word)};
      if (keyword.name == "ENDINC")
        break;
      const std::string_view name =
        section_.empty() && !is_directive(keyword.name) ? words.whole_name(word) : "";
      if (!name.empty())
        keyword.name = upper(name);
      const bool starts =
        !name.empty() ||
        (is_keyword_name(word) && (!skipping || words.at_line_end() || is_read(keyword.name) ||
                                    is_array(keyword.name, words.peek())));
      if (starts)
        skipping = !take(std::move(keyword), words);
      else if (skipping || word == "/" || word.starts_with('#'))
        words.skip_line();
      else
        throw file->error_at(keyword.offset, shown(word), " stands where a keyword should.");
    }
    open_.pop_back();
  }

  Keywords keywords;

private:
  static bool is_read(std::string_view name)
  {
    return has_one_record(name) || is_known_property(name) || is_geometry(name) ||
           is_operation(name) || names_file(name);
  }

  /// Whether other words on the keyword's line are not part of its name.
  static bool is_directive(std::string_view name)
  {
    return is_listed(name, "ECHO NOECHO ENDBOX TITLE SKIP") || name.starts_with("RPT") ||
           is_section(name) || is_operation(name) || names_file(name) || is_passed_over(name);
  }

  /// Returns whether the keyword's data were taken to their end.
  bool take(Keyword keyword, DeckWords& words)
  {
    const std::string name = keyword.name;
    if (is_listed(name, "END SUMMARY SCHEDULE"))
      ended_ = true;
    else if (is_section(name))
      section_ = name;
    else if (is_listed(name, "CARFIN RADFIN RADFIN4 REFINE ENDFIN"))
      in_local_grid_ = name != "ENDFIN";
    else if (name == "SKIP" || name == "TITLE")
      skip_text(name, words);
    else if (is_listed(name, "RADIAL SPIDER DEPTHZ"))
      throw keyword.error("grids are not read.");
    else if (is_listed(name, "ENDBOX FIELD METRIC LAB"))
      keep(std::move(keyword));
    else if (name.starts_with("RPT") && !is_listed(name, "RPTRUNSP RPTONLY RPTCPL"))
      static_cast<void>(words.array(keyword)); // Its items are spelt like keywords.
    else if (is_passed_over(name) ||
             (!section_.empty() && !is_read(name) && !is_listed(name, "FAULTS MULTFLT PATHS") &&
               words.holds_words()))
      return false;
    else
      return take_data(std::move(keyword), words);
    return false;
  }

  bool take_data(Keyword keyword, DeckWords& words)
  {
    const std::string name = keyword.name;
    if (names_file(name))
    {
      include(keyword, words.path(keyword));
      return true;
    }
    if (has_one_record(name))
      keyword.records.push_back(words.record(keyword));
    else if (is_operation(name) || is_listed(name, "FAULTS MULTFLT PATHS"))
    {
      for (auto record = words.record(keyword); !record.empty(); record = words.record(keyword))
        if (name == "PATHS" && record.size() >= 2)
          aliases_['$' + record[0]] = record[1];
        else if (is_operation(name))
          keyword.records.push_back(std::move(record));
    }
    else if (is_array(name, words.peek()))
    {
      const File file = keyword.file;
      const auto numbers = std::make_shared<NumberText>(
        *file, words.array(keyword), NumberSyntax{.eclipse = true, .separator = ','}, executor_);
      keyword.count = numbers->size();
      keyword.load = [=, &executor = executor_] { return numbers->read(*file, executor); };
      keyword.check = [=, &executor = executor_] { numbers->check(*file, executor); };
    }
    else
      return false;
    keep(std::move(keyword));
    return is_read(name) || !is_array_item(words.peek());
  }

  /// Outside the grid sections, a keyword that is not known to be a property is a table.
  [[nodiscard]] bool is_array(std::string_view name, std::string_view first_item) const
  {
    if (section_ == "RUNSPEC")
      return false;
    if (is_real_property(name) || is_geometry(name) || is_cell_size(name))
      return true;
    return is_array_item(first_item) &&
           (is_known_property(name) || (section_ != "PROPS" && section_ != "SOLUTION"));
  }

  static void skip_text(std::string_view name, DeckWords& words)
  {
    for (auto word = words.next(); !word.empty(); word = words.next())
    {
      words.skip_line();
      if (name == "TITLE" || upper(word) == "ENDSKIP")
        return;
    }
  }

  void keep(Keyword keyword)
  {
    if (!in_local_grid_)
      keywords.push_back(std::move(keyword));
  }

  /// Simulators look beside the main deck; exported grids expect the including file's folder.
  [[nodiscard]] std::string resolve(const Keyword& keyword, std::string name) const
  {
    const std::string alias = name.substr(0, name.find_first_of("/\\"));
    if (const auto found = aliases_.find(alias); found != aliases_.end())
      name.replace(0, alias.size(), found->second);
    for (const std::string& from : {open_.front(), open_.back()})
      if (is_file(beside(from, name)))
        return beside(from, name);
    throw keyword.error("names ", name, ", which is not there.");
  }

  void include(const Keyword& keyword, const std::string& name)
  {
    const std::string path = resolve(keyword, name);
    std::error_code ignored;
    for (const std::string& open : open_)
      if (std::filesystem::equivalent(open, path, ignored))
        throw keyword.error("makes a cycle: ", name, " is already being read.");
    if (open_.size() > max_include_depth || ++included_ > max_included_files)
      throw keyword.error(
        "goes past the limit of ", max_include_depth, " levels or ", max_included_files, " files.");
    if (std::filesystem::file_size(path, ignored) == 0)
      return;
    const auto file = std::make_shared<const InputFile>(path);
    if (is_eclipse_binary(*file) || is_eclipse_formatted(*file))
      for (Keyword& imported : read_records(file, executor_))
        keep(std::move(imported));
    else if (keyword.name == "INCLUDE")
      read(file);
    else
      throw keyword.error("names ", name, ", which is not an Eclipse binary or formatted file.");
  }

  Executor& executor_;
  std::vector<std::string> open_;
  std::map<std::string, std::string> aliases_;
  std::string section_;
  std::size_t included_ = 0;
  bool in_local_grid_ = false;
  bool ended_ = false;
};

} // namespace

bool is_eclipse_text(const InputFile& file)
{
  DeckWords words(file);
  for (int line = 0; line < 20; ++line, words.skip_line())
  {
    const std::string_view word = words.next();
    const std::string name = upper(word);
    if (words.whole_name(word).empty() && !is_keyword_name(name))
      continue;
    const bool alone = words.at_line_end();
    if ((alone && (is_section(name) || is_operation(name))) || names_file(name) ||
        ((has_one_record(name) || is_known_property(name) || is_geometry(name)) &&
          is_array_item(words.peek())) ||
        (is_array_item(words.peek()) &&
          file.bytes().find('/', file.offset(words.peek())) != std::string_view::npos))
      return true;
  }
  return false;
}

Keywords read_deck(const File& file, Executor& executor)
{
  DeckReader reader(executor);
  reader.read(file);
  return std::move(reader.keywords);
}

} // namespace litho::formats
