#include "litho/drillholes/well_files.h"

#include <cmath>

namespace litho::drillholes
{
namespace
{

using namespace formats;

constexpr double undefined = -999;

bool is_comment(std::string_view line)
{
  return line.starts_with('#') || line.starts_with("--");
}

/// The well that a line of a ResInsight file names: in quotes, or after the word "name".
std::optional<std::string> well_name(std::string_view line)
{
  if (is_comment(line))
    return std::nullopt;
  std::string plain(line);
  for (const std::string_view quote : {"\"", "`", "\u00B4", "\u2018", "\u2019"})
    for (std::size_t at = 0; (at = plain.find(quote, at)) != std::string::npos;)
      plain.replace(at, quote.size(), quote.size(), '\'');
  const std::size_t open = plain.find('\''), close = plain.rfind('\'');
  if (const std::size_t first = plain.find_first_not_of('\'', open); first < close)
    return std::string(trim(line.substr(first, plain.find_last_not_of('\'', close) + 1 - first)));
  for (const std::string_view start : {"wellname", "well name", "name"})
    if (lower(line).starts_with(start) && line.size() > start.size() &&
        (is_blank(line[start.size()]) || line[start.size()] == ':'))
      return std::string(trim(line.substr(start.size() + 1)));
  return std::nullopt;
}

/// A line of exactly `count` numbers.
std::vector<double> row_of(const InputFile& file, std::string_view line, std::size_t count)
{
  std::vector<double> numbers;
  for (const std::string_view word : split_words(line))
  {
    const auto number = to_number(word);
    if (!number || (numbers.size() < 3 && !(std::abs(*number) < 1e12)))
      throw file.error_at(file.offset(line), shown(word), " is not a number.");
    numbers.push_back(*number);
  }
  if (numbers.size() != count)
    throw file.error_at(
      file.offset(line), "the row has ", numbers.size(), " numbers, not ", count, ".");
  return numbers;
}

bool is_depth(double value)
{
  return value != undefined && std::abs(value) < 1e12;
}

bool starts_rms_well(Lines lines)
{
  if (!to_number(lines.next()) || to_number(first_word(lines.next())))
    return false;
  const std::vector<std::string_view> head = split_words(lines.next());
  return head.size() >= 3 && to_number(head.back()) && to_number(head[head.size() - 2]) &&
         to_count(lines.next());
}

Hole take_rms_well(const InputFile& file, Lines& lines)
{
  lines.next();
  lines.next();
  std::vector<std::string_view> head = split_words(lines.next());
  // The name, which may hold spaces, is followed by x, y and perhaps the datum.
  for (int count = 0; count < 3 && head.size() > 1 && to_number(head.back()); ++count)
    head.pop_back();
  Hole hole{std::string(head.at(0).data(), head.back().data() + head.back().size())};
  const std::size_t logs = to_count(lines.next()).value_or(0);
  std::optional<std::size_t> depth_log;
  for (std::size_t log = 0; log < logs; ++log)
  {
    const std::string_view line = lines.next();
    if (line.empty() || leading_numbers(line).size() >= 3)
      throw file.error_at(
        file.offset(line), "the header counts ", logs, " logs but names ", log, ".");
    if (!depth_log &&
        is_listed(lower(first_word(line)), "md mdepth m_mdepth q_mdepth measureddepth"))
      depth_log = 3 + log;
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
  }
  if (!std::ranges::all_of(hole.depths, is_depth))
    hole.depths.clear();
  return hole;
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
    traces.holes.push_back(take_rms_well(file, lines));
  report.note("The format is RMS well.");
  return traces;
}

bool is_resinsight_wells(const InputFile& file)
{
  Lines lines(file);
  bool named = extension(file.path()) == ".dev";
  for (int count = 0; count < 50; ++count)
  {
    const std::string_view line = lines.next();
    if (to_number(first_word(line)))
      return named && split_words(line).size() == 4;
    // A line such as "Name X Y Z" heads a table.
    const std::string words = lower(line);
    if (is_listed("x", words) && !is_listed("tvd", words) && !is_listed("tvdmsl", words) &&
        !line.starts_with("--"))
      return false;
    if (is_listed("x", words) && split_words(line).size() == 4 && first_word(words) != "x")
      return false;
    named = named || well_name(line);
  }
  return false;
}

Traces read_resinsight_wells(const InputFile& file, Report& report)
{
  Traces traces{{}, Vertical::Depth};
  bool open = false;
  Lines lines(file);
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next())
  {
    const bool is_row = is_digit(line[0]) || to_number(first_word(line));
    const auto name = is_row ? std::nullopt : well_name(line);
    if (to_number(line) == undefined)
      open = false;
    else if (name || (is_row && !open))
    {
      const std::size_t count = traces.holes.size();
      traces.holes.push_back({name && !name->empty() ? *name
                              : count == 0           ? file_stem(file)
                                                     : text(file_stem(file), '_', count + 1)});
      open = true;
    }
    if (is_row && open)
    {
      const std::vector<double> row = row_of(file, line, 4);
      if (!is_depth(row[3]))
        throw file.error_at(file.offset(line), "the measured depth is undefined.");
      traces.holes.back().points.push_back({row[0], row[1], row[2]});
      traces.holes.back().depths.push_back(row[3]);
    }
    else if (open && !name && !traces.holes.back().points.empty() && !is_comment(line) &&
             split_words(line).size() >= 4 && to_number(split_words(line).back()))
      throw file.error_at(file.offset(line), shown(first_word(line)), " is not a number.");
  }
  report.note("The format is ResInsight's: x, y, TVD, MD.");
  return traces;
}

} // namespace litho::drillholes
