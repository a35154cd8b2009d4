#include "litho/drill/log_groups.h"

#include "litho/measures/masses.h"

#include <unordered_map>
#include <utility>

namespace litho
{

LogGroups::LogGroups(const Drillable& drillable, std::span<const HoleCells> holes)
    : group_of_(drillable.own.layout.realizations)
    , shared_(drillable.own.layout.plane_words())
{
  std::size_t groups = 1;
  const auto divide = [&](const std::vector<std::uint8_t>& outcomes) {
    std::unordered_map<std::uint32_t, std::uint32_t> finer;
    for (std::size_t r = 0; r < outcomes.size(); ++r)
      group_of_[r] = finer.try_emplace(group_of_[r] << 8 | outcomes[r], finer.size()).first->second;
    groups = finer.size();
  };
  for (const LoggedProperty& logged : drillable.logged)
    for (const HoleCells& hole : holes)
      for (const std::size_t cell : hole)
        if (!logged.has_values() && groups < group_of_.size())
          divide(logged.stack.outcomes_of(cell));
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

template <typename Mass>
void LogGroups::add_up(const Census& census, Range cells, double* entropy) const
{
  constexpr bool are_counts = std::is_same_v<Mass, Count>;
  const StackView& stack = census.stack();
  std::vector<Mass> masses(sizes_.size());
  std::vector<Mass> valid(sizes_.size());
  std::vector<std::uint32_t> groups_of_unit;
  std::vector<std::uint32_t> groups_of_cell;
  for (std::size_t cell = cells.first; cell < cells.last; ++cell, ++entropy)
  {
    if (*entropy = census.entropy()[cell]; !(*entropy > 0))
      continue;
    double sum = 0;
    double whole = are_counts ? census[cell].valid : 0;
    census[cell].for_each_possible_unit(stack.layout.units, [&](unsigned unit) {
      BitSet members = stack.realizations_with(cell, unit);
      if (!are_counts)
        for_each_member(members, [&](std::size_t member) { whole += census.weights()[member]; });
      for (std::size_t word = 0; word < members.size(); ++word)
        members[word] &= shared_[word];
      for_each_member(members, [&](std::size_t member) {
        const Mass mass = are_counts ? 1 : census.weights()[member];
        if (masses[group_of_[member]] == 0 && mass > 0)
          groups_of_unit.push_back(group_of_[member]);
        masses[group_of_[member]] += mass;
      });
      for (const std::uint32_t group : groups_of_unit)
      {
        if (valid[group] == 0)
          groups_of_cell.push_back(group);
        valid[group] += masses[group];
        sum -= n_log2_n(census.n_log2_n(), std::exchange(masses[group], 0));
      }
      groups_of_unit.clear();
      return true;
    });
    for (const std::uint32_t group : groups_of_cell)
      sum += n_log2_n(census.n_log2_n(), std::exchange(valid[group], 0));
    groups_of_cell.clear();
    *entropy = std::clamp(sum / whole, 0.0, *entropy);
  }
}

void LogGroups::remaining(const Census& census, Range cells, double* entropy) const
{
  with_mass_type(
    census.weights(), [&]<typename Mass>(Mass) { add_up<Mass>(census, cells, entropy); });
}

} // namespace litho
