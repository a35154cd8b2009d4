// A node of an evidence tree. Highway includes this once for each target.
#if defined(LITHO_KERNELS_TREE_NODE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LITHO_KERNELS_TREE_NODE_INL_H
#undef LITHO_KERNELS_TREE_NODE_INL_H
#else
#define LITHO_KERNELS_TREE_NODE_INL_H
#endif

#include "litho/drill/evidence_tables.h"
#include "litho/measures/kernels/counting-inl.h"

HWY_BEFORE_NAMESPACE();
namespace litho::kernels::HWY_NAMESPACE
{

/// Some realizations of one cell, as a set for each unit among them.
class Node
{
public:
  Node(std::size_t most_units, std::size_t width)
      : counts(most_units + 1)
      , width_(width)
      , sets_((most_units + 1) * width)
  {
  }

  [[nodiscard]] const Word* set(std::size_t unit) const { return &sets_[unit * width_]; }
  [[nodiscard]] Word* next_set() { return &sets_[units * width_]; }
  void clear() { units = size = 0; }

  /// Keeps what was written to next_set(), unless that is empty.
  void add(std::size_t count)
  {
    counts[units] = static_cast<std::int32_t>(count);
    units += count > 0 ? 1 : 0;
    size += count;
  }

  /// Shares the members out by a question, to which yes_counts[unit * stride] of a unit say yes.
  void split(const Word* question, const std::int32_t* yes_counts, std::size_t stride, Node& yes,
    Node& no) const
  {
    const Words d;
    yes.clear();
    no.clear();
    for (std::size_t unit = 0; unit < units; ++unit)
    {
      const Word* members = set(unit);
      Word* saying_yes = yes.next_set();
      Word* saying_no = no.next_set();
      std::size_t word = 0;
      for (; word + hn::Lanes(d) <= width_; word += hn::Lanes(d))
      {
        const auto answers = hn::LoadU(d, question + word);
        const auto all = hn::LoadU(d, members + word);
        hn::StoreU(hn::And(answers, all), d, saying_yes + word);
        hn::StoreU(hn::AndNot(answers, all), d, saying_no + word);
      }
      for (; word < width_; ++word)
      {
        saying_yes[word] = members[word] & question[word];
        saying_no[word] = members[word] & ~question[word];
      }
      yes.add(yes_counts[unit * stride]);
      no.add(counts[unit] - yes_counts[unit * stride]);
    }
  }

  [[nodiscard]] double cost(const EvidenceTables& tables) const
  {
    double cost = tables.cost(size);
    for (std::size_t unit = 0; unit < units; ++unit)
      cost -= tables.cost(counts[unit]);
    return cost;
  }

  /// The log marginal likelihood, without its constant E(h).
  [[nodiscard]] double evidence(const EvidenceTables& tables) const
  {
    double evidence = -tables.evidence(2 * size + units - 1);
    for (std::size_t unit = 0; unit < units; ++unit)
      evidence += tables.evidence(2 * counts[unit]);
    return evidence;
  }

  std::size_t units = 0;
  std::size_t size = 0;
  std::vector<std::int32_t> counts;

private:
  std::size_t width_;
  std::vector<Word> sets_;
};

} // namespace litho::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
