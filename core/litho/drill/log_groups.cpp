#include "litho/drill/log_groups.h"

#include <unordered_map>
#include <utility>

namespace litho
{

LogGroups::LogGroups(const Logs& logs)
    : group_of_(logs.stack.layout.realizations)
    , shared_(logs.stack.layout.plane_words())
{
  std::size_t groups = 1;
  for (const Hole& hole : logs.holes)
    for (std::size_t i = 0; i < hole.size() && groups < group_of_.size(); ++i)
    {
      const std::vector<std::uint8_t> outcomes = logs.stack.outcomes_of(hole[i]);
      std::unordered_map<std::uint32_t, std::uint32_t> finer;
      for (std::size_t r = 0; r < outcomes.size(); ++r)
        group_of_[r] =
          finer.try_emplace(group_of_[r] << 8 | outcomes[r], finer.size()).first->second;
      groups = finer.size();
    }
  sizes_.resize(groups);
  for (const std::uint32_t group : group_of_)
    ++sizes_[group];
  for (std::size_t r = 0; r < group_of_.size(); ++r)
    if (sizes_[group_of_[r]] > 1)
      insert(shared_, r);
}

std::size_t LogGroups::unique_logs() const
{
  return group_of_.size() - count_members(shared_);
}

void LogGroups::conditional_entropy(
  const Census& census, std::span<const std::size_t> cells, double* entropy) const
{
  const StackView& stack = census.stack();
  const std::vector<double>& n_log2_n = census.n_log2_n();
  std::vector<std::uint32_t> counts(sizes_.size());
  std::vector<std::uint32_t> valid(sizes_.size());
  std::vector<std::uint32_t> groups_of_unit;
  std::vector<std::uint32_t> groups_of_cell;
  for (const std::size_t cell : cells)
  {
    double sum = 0;
    census[cell].for_each_possible_unit(stack.layout.units, [&](unsigned unit) {
      BitSet members = stack.realizations_with(cell, unit);
      for (std::size_t word = 0; word < members.size(); ++word)
        members[word] &= shared_[word];
      for_each_member(members, [&](std::size_t realization) {
        if (counts[group_of_[realization]]++ == 0)
          groups_of_unit.push_back(group_of_[realization]);
      });
      for (const std::uint32_t group : groups_of_unit)
      {
        if (valid[group] == 0)
          groups_of_cell.push_back(group);
        valid[group] += counts[group];
        sum -= n_log2_n[std::exchange(counts[group], 0)];
      }
      groups_of_unit.clear();
      return true;
    });
    for (const std::uint32_t group : groups_of_cell)
      sum += n_log2_n[std::exchange(valid[group], 0)];
    groups_of_cell.clear();
    *entropy++ = sum / census[cell].valid;
  }
}

} // namespace litho
