#include "litho/drillholes/rms_wells.h"

#include "litho/base/constants.h"
#include "litho/drillholes/positions.h"
#include "litho/drillholes/units.h"

#include <cmath>

namespace litho::drillholes
{
namespace
{

using namespace formats;

constexpr double undefined = -999;

bool starts_rms_well(Lines lines)
{
  if (!to_number(lines.next()) || to_number(first_word(lines.next())))
    return false;
  const std::vector<std::string_view> head = split_words(lines.next());
  return head.size() >= 3 && to_number(head.back()) && to_number(head[head.size() - 2]) &&
         to_count(lines.next());
}

/// The name, which may hold spaces and end in a number, is followed by x, y and perhaps the datum.
std::string name_in(std::vector<std::string_view> head, const std::vector<Point>& points)
{
  const auto miss = [&](std::size_t from_end) {
    const auto x = head.size() > from_end ? to_number(head[head.size() - from_end]) : std::nullopt;
    const auto y = x ? to_number(head[head.size() - from_end + 1]) : std::nullopt;
    return !y ? INFINITY : points.empty() ? 0 : std::hypot(*x - points[0][0], *y - points[0][1]);
  };
  head.resize(head.size() - (miss(3) <= miss(2) && head.size() > 3 ? 3 : 2));
  return {head[0].data(), head.back().data() + head.back().size()};
}

/// From a line such as "Zone DISC 1 Upper Reek 2 Lower Reek".
LogUnits units_in(const std::vector<std::string_view>& words)
{
  LogUnits units;
  if (words.size() < 2 || upper(words[1]) != "DISC")
    return units;
  std::string* name = nullptr;
  for (std::size_t at = 2; at < words.size(); ++at)
    if (const auto code = to_number(words[at]);
        code && std::isfinite(*code) && at + 1 < words.size())
    {
      name = &units[*code];
      *name = readable(std::string(words[++at]));
    }
    else if (name)
      *name += ' ' + readable(std::string(words[at]));
  return units;
}

void take_rms_well(const InputFile& file, Lines& lines, Traces& traces)
{
  lines.next();
  lines.next();
  const std::vector<std::string_view> head = split_words(lines.next());
  Hole& hole = traces.holes.emplace_back();
  const std::size_t logs = to_count(lines.next()).value_or(0);
  std::optional<std::size_t> depth_log;
  std::vector<std::pair<std::size_t, Log*>> columns;
  for (std::size_t log = 0; log < logs; ++log)
  {
    const std::string_view line = lines.next();
    if (line.empty() || leading_numbers(line).size() >= 3)
      throw file.error_at(
        file.offset(line), "the header counts ", logs, " logs but names ", log, ".");
    const std::vector<std::string_view> words = split_words(line);
    if (depth_log ||
        !is_listed(heading_of(first_word(line)).key, "md mdepth mmdepth qmdepth measureddepth"))
    {
      if (const auto [entry, is_new] =
            hole.logs.emplace(readable(std::string(first_word(line))), Log{{}, units_in(words)});
          is_new)
        columns.emplace_back(3 + log, &entry->second);
      continue;
    }
    depth_log = 3 + log;
    const Unit unit = words.size() > 1 ? unit_named(lower(words[1])) : Unit::Automatic;
    if (traces.holes.size() > 1 && (unit == Unit::Feet) != (traces.depth_unit == Unit::Feet))
      throw file.error_at(file.offset(line), "this well has other units than the first.");
    traces.depth_unit = unit;
  }
  while (!lines.peek().empty() && !starts_rms_well(lines))
  {
    const std::string_view line = lines.next();
    const std::vector<double> row = row_of(file, line, 3 + logs);
    if (row[0] == undefined || row[1] == undefined)
      throw file.error_at(file.offset(line), "the position is undefined.");
    hole.points.push_back({row[0], row[1], row[2]});
    if (depth_log)
      hole.depths.push_back(row[*depth_log]);
    for (const auto& [column, log] : columns)
      log->values.push_back(is_marker(row[column]) ? not_a_number : row[column]);
  }
  if (!std::ranges::all_of(hole.depths, is_depth))
    hole.depths.clear();
  hole.name = name_in(head, hole.points);
}

} // namespace

bool is_rms_well(const InputFile& file)
{
  return starts_rms_well(Lines(file));
}

Traces read_rms_wells(const InputFile& file, Report& report)
{
  Traces traces{{}, Vertical::Depth};
  for (Lines lines(file); starts_rms_well(lines);)
    take_rms_well(file, lines, traces);
  report.note("The format is RMS well.");
  return traces;
}

} // namespace litho::drillholes
