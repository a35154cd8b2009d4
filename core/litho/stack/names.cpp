#include "litho/stack/names.h"

#include "litho/stack/code.h"

namespace litho
{

std::optional<double> last_number(std::string_view name)
{
  const std::size_t last = name.find_last_of("0123456789");
  if (last == std::string_view::npos)
    return std::nullopt;
  name = name.substr(0, last + 1);
  const auto code = parse_code(name.substr(without_number(name).size()));
  return code ? std::optional(code->nearest) : std::nullopt;
}

} // namespace litho
