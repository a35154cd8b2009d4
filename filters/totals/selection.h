#pragma once

#include "litho/totals/totals.h"

/// Which cells count, and in which zone, from what the user has named.
namespace litho
{

struct StoredProperty;
struct Update;

/// The property that Unit Array names; else the one in question, or the only one, that has units.
[[nodiscard]] std::size_t unit_property(const Update& update, const std::string& name);

/// By name or code. If none is named, all but `outside_unit`.
[[nodiscard]] ChosenUnits choose_units(
  Update& update, std::size_t property, const std::vector<std::string>& names);

struct NamedZones
{
  Zoning zoning;
  std::vector<std::string> names;
};

inline constexpr std::size_t max_zones = 1000;

/// From a property's units or classes, or from an array that all realizations share. Collective.
[[nodiscard]] NamedZones find_zones(Update& update, const std::string& name);

} // namespace litho
