#pragma once

#include "litho/formats/realization.h"

namespace litho::formats
{

/// The error for a file without a property that another of its ensemble has.
[[nodiscard]] Error lacking(
  const std::string& path, const std::string& property, const std::string& other_path);

/// The first realization that was read, which all later ones must agree with.
class FirstRealization
{
public:
  /// Gives a later one the first's spelling of names, and its grid if that is equal. Throws if its
  /// grid, properties or unit names differ.
  void match(Realization& realization, const std::string& path);

private:
  /// Without its values.
  std::optional<Realization> first_;
  std::string first_path_;
};

} // namespace litho::formats
