#include "litho/dependence/signatures.h"

#include "litho/dependence/kernels/sequences.h"

#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace litho
{
namespace
{

constexpr std::size_t most_patterns = 1024;
/// Bounds the patterns of very large ensembles, times their realizations.
constexpr std::size_t most_values = std::size_t{1} << 26;

/// Keeps the entries with the lowest checks, which is a random sample of the patterns.
template <typename T>
void offer(
  std::map<std::uint32_t, T>& lowest, std::size_t most, std::uint32_t check, const T& entry)
{
  if (lowest.size() == most && check >= lowest.rbegin()->first)
    return;
  lowest.try_emplace(check, entry);
  if (lowest.size() > most)
    lowest.erase(std::prev(lowest.end()));
}

} // namespace

std::map<std::uint32_t, std::vector<Word>> sample_patterns(std::span<const Word> words,
  std::span<const std::uint32_t> checks, std::size_t realizations,
  const std::function<bool(std::size_t cell)>& wanted, Executor& executor)
{
  const std::size_t most = std::min(most_patterns, most_values / realizations);
  const auto lowest_in = [&](Range range) {
    std::map<std::uint32_t, std::size_t> lowest;
    std::uint32_t limit = ~0U;
    // Most patterns have been met before, and this is quicker than the map.
    std::vector<std::int64_t> met(4 * most_patterns, -1);
    for (std::size_t cell = range.first; cell < range.last; ++cell)
      if (const std::uint32_t check = checks[cell];
          check <= limit && std::exchange(met[check % (4 * most_patterns)], check) != check &&
          wanted(cell))
      {
        offer(lowest, most, check, cell);
        limit = lowest.size() == most ? lowest.rbegin()->first : limit;
      }
    return lowest;
  };
  std::map<std::uint32_t, std::size_t> own;
  for (const auto& part : executor.map_ranges(checks.size(), std::size_t{1} << 19, lowest_in))
    for (const auto& [check, cell] : part)
      offer(own, most, check, cell);

  Message mine;
  mine.put(own.size());
  for (const auto& [check, cell] : own)
  {
    const std::size_t width = words.size() / checks.size();
    const auto pattern = words.subspan(cell * width, width);
    mine.put(check).put(std::vector(pattern.begin(), pattern.end()));
  }
  std::map<std::uint32_t, std::vector<Word>> patterns;
  for (Message& message : executor.ranks().exchange(std::move(mine)))
    for (auto left = message.take<std::size_t>(); left > 0; --left)
    {
      const auto check = message.take<std::uint32_t>();
      offer(patterns, most, check, message.take<std::vector<Word>>());
    }
  return patterns;
}

Signatures::Signatures(const StackView& stack, Executor& executor)
    : realizations_(stack.layout.realizations)
    , planes_(stack.layout.planes())
{
  const auto patterns = sample_patterns(
    stack.words, stack.checks, realizations_, [](std::size_t) { return true; }, executor);
  width_ = divide_up(patterns.size(), word_bits);
  words_.resize(realizations_ * planes_ * width_);
  const std::size_t plane_words = stack.layout.plane_words();
  for (const auto& [check, words] : patterns)
  {
    const auto plane = [&, &all = words](std::size_t index) {
      return std::span(all).subspan(index * plane_words, plane_words);
    };
    bool varies = false;
    for (std::size_t index = 0; index < planes_; ++index)
      varies |= count_members(plane(index)) % realizations_ != 0;
    for (std::size_t index = 0; varies && index < planes_; ++index)
      for_each_member(plane(index), [&](std::size_t realization) {
        insert({&words_[(realization * planes_ + index) * width_], width_}, patterns_);
      });
    patterns_ += varies ? 1 : 0;
  }
  blank_.resize(stack.layout.has_missing ? planes_ * width_ : 0);
  for (std::size_t plane = 0; plane < planes_ && !blank_.empty(); ++plane)
    if ((stack.layout.units >> plane & 1) != 0)
      std::ranges::copy(full_set(patterns_), &blank_[plane * width_]);
}

bool Signatures::is_blank(std::size_t realization) const
{
  return patterns_ > 0 && std::ranges::equal(of(realization), blank_);
}

std::size_t Signatures::distance(std::size_t one, std::size_t other) const
{
  return kernels::count_differences(of(one).data(), of(other).data(), planes_, width_);
}

std::size_t Signatures::recurring_differences(
  std::array<std::size_t, 2> one, std::array<std::size_t, 2> other) const
{
  const auto differences = [&](std::array<std::size_t, 2> pair, std::size_t word) {
    Word differs = 0;
    for (; word < planes_ * width_; word += width_)
      differs |= of(pair[0])[word] ^ of(pair[1])[word];
    return differs;
  };
  std::size_t count = 0;
  for (std::size_t word = 0; word < width_; ++word)
    count += std::popcount(differences(one, word) & differences(other, word));
  return count;
}

std::vector<std::size_t> Signatures::originals() const
{
  std::unordered_map<std::string_view, std::size_t> first;
  std::vector<std::size_t> originals(realizations_);
  for (std::size_t index = 0; index < realizations_; ++index)
    originals[index] =
      first
        .try_emplace(
          {reinterpret_cast<const char*>(of(index).data()), of(index).size_bytes()}, index)
        .first->second;
  return originals;
}

} // namespace litho
