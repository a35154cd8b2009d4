#pragma once

#include "ensembles.h"

#include <numeric>
#include <set>

namespace litho::test
{

/// The evidence tree for one hole as docs/measures.md states it, in plain doubles and lists.
class PlainTree
{
public:
  PlainTree(const Ensemble& ensemble, const std::vector<std::size_t>& hole)
      : ensemble_(ensemble)
      , size_(ensemble.layout.realizations)
  {
    for (const std::size_t cell : hole)
      for (std::size_t outcome = 0; outcome < ensemble.layout.outcomes(); ++outcome)
        ask([&](std::size_t r) { return ensemble.columns[cell][r] == outcome; });
    for (std::size_t outcome = 0; outcome < ensemble.layout.outcomes(); ++outcome)
    {
      std::vector<int> thickness(size_);
      for (const std::size_t cell : hole)
        for (std::size_t r = 0; r < size_; ++r)
          thickness[r] += ensemble.columns[cell][r] == outcome ? 1 : 0;
      std::vector<int> sorted = thickness;
      std::ranges::sort(sorted);
      for (std::size_t octile = 1; octile < 8; ++octile)
        ask([&](std::size_t r) { return thickness[r] > sorted[octile * size_ / 8]; });
    }
  }

  [[nodiscard]] double share_removed(std::size_t cell) const
  {
    const Column& column = ensemble_.columns[cell];
    List members;
    for (std::size_t r = 0; r < size_; ++r)
      if (column[r] < ensemble_.layout.units)
        members.push_back(r);
    return std::clamp(grow(column, members, nullptr, 1) / cost(count(column, members)), 0.0, 1.0);
  }

private:
  using List = std::vector<std::size_t>;
  using Counts = std::map<int, double>;

  template <typename Says>
  void ask(const Says& says)
  {
    std::vector<bool> answers(size_);
    for (std::size_t r = 0; r < size_; ++r)
      answers[r] = says(r) != says(0);
    if (answers != std::vector<bool>(size_) &&
        std::ranges::find(questions_, answers) == questions_.end())
      questions_.push_back(answers);
  }

  static Counts count(const Column& column, const List& members)
  {
    Counts counts;
    for (const std::size_t r : members)
      ++counts[column[r]];
    return counts;
  }

  static double cost(const Counts& counts)
  {
    double size = 0;
    double sum = 0;
    for (const auto& [unit, n] : counts)
    {
      size += n;
      sum += 0.5 - n * std::log(n);
    }
    return sum + size * std::log(size) - 0.5;
  }

  static double evidence(const Counts& counts, double units)
  {
    double size = 0;
    double sum = 0;
    for (const auto& [unit, n] : counts)
    {
      size += n;
      sum += std::lgamma(n + 0.5) - std::lgamma(0.5);
    }
    return sum + std::lgamma(units / 2) - std::lgamma(size + units / 2);
  }

  [[nodiscard]] std::array<List, 2> split(const List& members, std::size_t question) const
  {
    std::array<List, 2> sides;
    for (const std::size_t r : members)
      sides[questions_[question][r] ? 1 : 0].push_back(r);
    return sides;
  }

  double grow(const Column& column, const List& members, const List* shortlist, double weight) const
  {
    const Counts all = count(column, members);
    const auto units = static_cast<double>(all.size());
    const bool full = !shortlist || members.size() >= 1000;
    List tried = full ? List(questions_.size()) : *shortlist;
    if (full)
      std::iota(tried.begin(), tried.end(), 0);

    std::set<std::tuple<double, std::size_t, double>> ranking;
    for (const std::size_t question : tried)
      if (const auto sides = split(members, question); !sides[0].empty() && !sides[1].empty())
      {
        const std::array parts{count(column, sides[0]), count(column, sides[1])};
        const double score =
          evidence(parts[0], units) + evidence(parts[1], units) - evidence(all, units);
        ranking.emplace(-std::round(score * 1e7) / 1e7, question, cost(parts[0]) + cost(parts[1]));
      }
    if (units < 2 || ranking.empty())
      return 0;

    const double best = -std::get<0>(*ranking.begin());
    double total = 0;
    double after = 0;
    List next;
    for (const auto& [negated, question, cost_after] : ranking)
    {
      total += std::exp(-negated - best);
      after += std::exp(-negated - best) * cost_after;
      if (next.size() < 32)
        next.push_back(question);
    }
    const double margin = best + std::log(total / ranking.size() / (shortlist ? 2 : 3));
    if (margin <= 0)
      return 0;
    weight *= 1 - std::exp(-margin);
    double gain = weight * std::max(0.0, cost(all) - after / total);
    for (const List& side : split(members, next[0]))
      gain += grow(column, side, full ? &next : shortlist, weight);
    return gain;
  }

  const Ensemble& ensemble_;
  std::size_t size_;
  std::vector<std::vector<bool>> questions_;
};

} // namespace litho::test
