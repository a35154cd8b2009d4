#pragma once

#include "litho/forecast/drillable.h"
#include "litho/geometry/path_tracing.h"
#include "litho/measures/excerpt.h"
#include "paths/paths.h"

#include <deque>

namespace litho
{

class Pool;
struct Update;

/// What holes see.
struct Logging
{
  /// The properties; empty for the one in question.
  std::vector<std::string> arrays;
  /// Whether they see a continuous property's values, besides its classes.
  bool values = true;
};

/// Paths traced through an ensemble. Every rank has the whole result.
class Drilling
{
public:
  /// A path of one point stands for the cell there. For a filter that works on values, nothing is
  /// logged.
  Drilling(Update& update, std::span<const Path> paths, const Logging& logging = {});

  /// Throws if no path from `first` on runs through a cell with data; warns of those that do not.
  void check_inside(Update& update, std::span<const Path> paths, std::size_t first = 0) const;

  /// The cells that any path runs through, with the property in question.
  [[nodiscard]] const Excerpt& cells() const { return excerpts_.front(); }
  [[nodiscard]] const std::vector<CellId>& ids() const { return drillable_.ids; }
  [[nodiscard]] const Drillable& drillable() const { return drillable_; }
  /// For forecasts from these logs. Collective.
  [[nodiscard]] const Pool& pool(Update& update) const;
  /// Such as "the units of 'ROCK', the values of 'AU'".
  [[nodiscard]] const std::string& describe_logged() const { return description_; }

  /// A path's stretches in cells with data, which are named by their index in `ids`.
  [[nodiscard]] const std::vector<Crossing>& crossings(std::size_t path) const
  {
    return crossings_[path];
  }

  /// With every path drilled up to this length.
  [[nodiscard]] std::vector<HoleCells> holes(double length) const;

private:
  void trace(Update& update, std::span<const Path> paths);
  /// Each returns how many properties have data in each cell.
  std::vector<int> take_logs(Update& update, const Logging& logging);
  [[nodiscard]] std::vector<int> find_values(Update& update) const;

  std::vector<std::vector<Crossing>> crossings_;
  std::deque<Excerpt> excerpts_;
  Drillable drillable_;
  std::string description_;
};

} // namespace litho
