#pragma once

#include "litho/spelling/letters.h"

#include <functional>
#include <optional>

/// The names that people give to realizations, columns, properties and units.
namespace litho
{

/// Such as 7 for "run2_realization-7.npy".
[[nodiscard]] std::optional<double> last_number(std::string_view name);

/// The place of the item that has one of the tried names, as it is or else in any letter case.
/// Earlier names come first.
template <typename Items, typename Names, typename NameOf = std::identity>
[[nodiscard]] std::optional<std::size_t> find_name(
  const Items& items, const Names& tried, const NameOf& name_of = {})
{
  for (const bool match_case : {true, false})
    for (const std::string_view name : tried)
      for (std::size_t place = 0; place < items.size(); ++place)
        if (const std::string_view known = std::invoke(name_of, items[place]);
            match_case ? known == name : folded(known) == folded(name))
          return place;
  return std::nullopt;
}

} // namespace litho
