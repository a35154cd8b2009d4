#include "litho/drillholes/logs.h"

#include "litho/base/constants.h"
#include "litho/drillholes/log_table.h"
#include "litho/drillholes/units.h"

#include <cmath>
#include <utility>

namespace litho::drillholes
{
namespace
{

using Row = HoleTable::Row;

/// Gives each name of a log's units one code.
class Coder
{
public:
  /// A new name gets the wanted code if that is free.
  double code_of(const std::string& name, double wanted)
  {
    const auto [entry, is_new] = codes_.emplace(folded(name), wanted);
    if (is_new && units_.contains(wanted))
      entry->second = units_.rbegin()->first + 1;
    units_.emplace(entry->second, name);
    return entry->second;
  }

  [[nodiscard]] const LogUnits& units() const { return units_; }

private:
  std::map<std::string, double> codes_;
  LogUnits units_;
};

/// One for every log so far. That of a log of numbers has no units.
using Coders = std::map<std::string, Coder>;

void recode(Log& log, Coder& coder)
{
  std::map<double, double> codes;
  for (const auto& [code, name] : std::exchange(log.units, {}))
    codes[code] = coder.code_of(name, code);
  for (double& value : log.values)
    if (!std::isnan(value) && codes.contains(value))
      value = codes[value];
}

void recode(LogColumn& column, Coders& coders, const InputFile& file)
{
  const auto [entry, is_new] = coders.try_emplace(column.name);
  if (!is_new && entry->second.units().empty() != column.labels.empty())
    throw file.error(
      "the log ", column.name, " has names in one file and numbers in another. Rename it in one.");
  std::vector<double> codes;
  for (const std::string& label : column.labels)
    codes.push_back(entry->second.code_of(label, 0));
  for (double& number : column.numbers)
    if (!codes.empty() && !std::isnan(number))
      number = codes[static_cast<std::size_t>(number)];
}

struct Interval
{
  std::size_t row;
  /// In map units.
  double from;
  double to;
};

/// Makes sure of two points at each of these depths that lies within the hole.
void split(Hole& hole, const std::set<double>& depths)
{
  const Hole whole = std::exchange(hole, {hole.name, {}, {}, hole.depth_scale, hole.map_unit});
  std::vector<std::size_t> sources;
  const auto add = [&](std::size_t source, const Point& point, double depth) {
    sources.push_back(source);
    hole.points.push_back(point);
    hole.depths.push_back(depth);
  };
  auto next = depths.upper_bound(whole.depths[0]);
  for (std::size_t at = 0; at + 1 < whole.points.size(); ++at)
  {
    add(at, whole.points[at], whole.depths[at]);
    for (; next != depths.end() && *next < whole.depths[at + 1]; ++next)
    {
      const double share = (*next - whole.depths[at]) / (whole.depths[at + 1] - whole.depths[at]);
      Point point{};
      for (int axis = 0; axis < 3; ++axis)
        point[axis] = std::lerp(whole.points[at][axis], whole.points[at + 1][axis], share);
      while (hole.depths.size() < 2 || hole.depths.end()[-2] != *next)
        add(at, point, *next);
    }
  }
  add(whole.points.size() - 1, whole.points.back(), whole.depths.back());
  for (const auto& [name, log] : whole.logs)
    for (const std::size_t source : sources)
      hole.logs[name].values.push_back(log.values[source]);
}

/// Places one table's rows along the holes.
class Placer
{
public:
  Placer(const HoleTable& table, const Settings& settings, Report& report)
      : table_(table)
      , settings_(settings)
      , report_(report)
      , rows_(table.rows({Role::From, Role::To}, report))
  {
  }

  void place(std::vector<Hole>& holes, Coders& coders)
  {
    std::vector<LogColumn> columns = read_log_columns(table_, rows_, report_);
    for (LogColumn& column : columns)
      recode(column, coders, table_.file());
    const auto rows_of = rows_by_hole(holes);
    std::size_t points = 4 * rows_.size();
    for (const Hole& hole : holes)
      points += hole.points.size();
    if (points * coders.size() > max_log_values)
      throw table_.file().error(coders.size(), " logs at up to ", points,
        " points pass the limit of ", max_log_values,
        " values. Choose fewer Holes, or remove columns.");
    for (Hole& hole : holes)
      if (const auto own = rows_of.find(hole.name); own != rows_of.end())
        fill(hole, intervals_of(hole, own->second), columns);
    warn(outside_, "the interval runs past the ends of its hole, and is cut there");
    warn(empty_, "the interval has no length, and is left out");
  }

private:
  void warn(const std::vector<std::size_t>& rows, const std::string& what)
  {
    if (!rows.empty())
      report_.warnings.emplace_back(
        table_.file()
          .error_at(rows_[std::ranges::min(rows)].offset, what,
            rows.size() > 1 ? text(". There are ", rows.size(), " such rows.") : ".")
          .what());
  }

  std::map<std::string, std::vector<std::size_t>> rows_by_hole(const std::vector<Hole>& holes)
  {
    Names logged;
    Names known;
    for (const Row& row : rows_)
      logged.emplace(hole_key(table_.hole(row)), table_.hole(row));
    for (const Hole& hole : holes)
      known.emplace(hole_key(hole.name), hole.name);
    if (!table_.names_holes() && holes.size() > 1 && !known.contains(logged.begin()->first))
      table_.require({Role::Hole});
    const Names pairs = !table_.names_holes() && holes.size() == 1 && settings_.holes.empty()
                          ? Names{{logged.begin()->first, holes[0].name}}
                          : pair_names(logged, known, table_.file());

    std::map<std::string, std::vector<std::size_t>> found;
    std::vector<std::size_t> unknown;
    for (std::size_t row = 0; row < rows_.size(); ++row)
      if (const std::string name = table_.hole(rows_[row]); pairs.contains(hole_key(name)))
        found[pairs.at(hole_key(name))].push_back(row);
      else if (is_chosen(name, settings_))
        unknown.push_back(row);
    if (unknown.empty())
      return found;
    const Row& first = rows_[unknown[0]];
    if (found.empty())
      throw table_.file().error_at(first.offset, "no hole of this table, such as ",
        table_.hole(first), ", is among those read.");
    warn(unknown,
      text("there is no hole ", formats::readable(table_.hole(first)), ", so its log is left out"));
    return found;
  }

  std::vector<Interval> intervals_of(const Hole& hole, std::span<const std::size_t> rows)
  {
    std::vector<Interval> intervals;
    for (const std::size_t index : rows)
    {
      const Row& row = rows_[index];
      const double from = table_.number(row, Role::From);
      const double to = table_.number(row, Role::To);
      if (from < 0 || to < from)
        throw table_.file().error_at(
          row.offset, "the interval from ", from, " to ", to, " does not run down the hole.");
      const Unit unit =
        first_known(unit_of(table_, row, Role::From), unit_of(table_, row, Role::To));
      const double scale = unit == Unit::Automatic
                             ? hole.depth_scale
                             : depth_scale(unit, hole.map_unit, table_.file(), settings_, report_);
      const auto within = [&](double depth) {
        return std::clamp(depth * scale, hole.depths[0], hole.depths.back());
      };
      // A hole's length may be rounded to a whole unit.
      if ((to - from) * scale > within(to) - within(from) + 1)
        outside_.push_back(index);
      if (from == to)
        empty_.push_back(index);
      if (within(from) < within(to))
        intervals.push_back({index, within(from), within(to)});
    }
    return intervals;
  }

  void fill(
    Hole& hole, const std::vector<Interval>& intervals, const std::vector<LogColumn>& columns) const
  {
    std::set<double> ends;
    for (const Interval& interval : intervals)
      ends.insert({interval.from, interval.to});
    split(hole, ends);
    for (const LogColumn& column : columns)
    {
      std::vector<double>& values = hole.logs[column.name].values;
      values.resize(hole.points.size(), not_a_number);
      for (const auto& [row, from, to] : intervals)
      {
        const std::size_t first =
          std::ranges::upper_bound(hole.depths, from) - hole.depths.begin() - 1;
        const std::size_t last = std::ranges::lower_bound(hole.depths, to) - hole.depths.begin();
        for (std::size_t at = first; at <= last && !std::isnan(column.numbers[row]); ++at)
          if (!std::isnan(std::exchange(values[at], column.numbers[row])))
            throw table_.file().error_at(rows_[row].offset, "the interval from ",
              table_.field(rows_[row], Role::From), " to ", table_.field(rows_[row], Role::To),
              " in hole ", hole.name, " overlaps an earlier one of ", column.name, ".");
      }
    }
  }

  static constexpr std::size_t max_log_values = 10 * max_points;

  const HoleTable& table_;
  const Settings& settings_;
  Report& report_;
  std::vector<Row> rows_;
  std::vector<std::size_t> outside_;
  std::vector<std::size_t> empty_;
};

} // namespace

Legends add_logs(std::vector<Hole>& holes, const std::vector<std::string>& paths,
  const Settings& settings, Report& report)
{
  Coders coders;
  for (Hole& hole : holes)
    for (auto& [name, log] : hole.logs)
      recode(log, coders[name]);
  for (const std::string& path : paths)
  {
    const InputFile file(path);
    const std::optional<HoleTable> table = HoleTable::find_log(file, settings);
    if (!table)
      throw file.error(
        "no line names the columns from and to of a log. If they have other names, give them in "
        "ColumnNames, as in from=Von, to=Bis. An RMS well needs no LogFile.");
    Placer(*table, settings, report).place(holes, coders);
  }
  Legends legends;
  for (const auto& [name, coder] : coders)
    legends[name] = coder.units();
  if (!coders.empty())
  {
    std::vector<std::string> names;
    std::ranges::transform(coders, std::back_inserter(names), &Coders::value_type::first);
    report.note("The logs are " + listed(names) + '.');
  }
  return legends;
}

} // namespace litho::drillholes
