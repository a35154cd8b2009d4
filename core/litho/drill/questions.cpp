#include "litho/drill/questions.h"

#include <set>

namespace litho
{
namespace
{

constexpr std::size_t thickness_steps = 8;

class DistinctQuestions
{
public:
  explicit DistinctQuestions(std::size_t realizations)
      : all_(full_set(realizations))
      , seen_{BitSet(all_.size())}
  {
  }

  void ask(BitSet yes)
  {
    // A question and its complement share the form in which the first realization says no.
    if (contains(yes, 0))
      for (std::size_t word = 0; word < yes.size(); ++word)
        yes[word] ^= all_[word];
    if (seen_.insert(yes).second)
      rows.insert(rows.end(), yes.begin(), yes.end());
  }

  std::vector<Word> rows;

private:
  BitSet all_;
  std::set<BitSet> seen_;
};

void ask_about_thickness(const std::vector<std::uint32_t>& thickness, DistinctQuestions& questions)
{
  std::vector<std::uint32_t> sorted = thickness;
  std::sort(sorted.begin(), sorted.end());
  for (std::size_t step = 1; step < thickness_steps && sorted.front() != sorted.back(); ++step)
  {
    const std::uint32_t limit = sorted[step * sorted.size() / thickness_steps];
    BitSet thicker(divide_up(thickness.size(), word_bits));
    for (std::size_t realization = 0; realization < thickness.size(); ++realization)
      if (thickness[realization] > limit)
        insert(thicker, realization);
    questions.ask(std::move(thicker));
  }
}

} // namespace

Questions::Questions(const Logs& logs)
{
  const auto& [stack, holes] = logs;
  const StackLayout& layout = stack.layout;
  DistinctQuestions questions(layout.realizations);
  for (const Hole& hole : holes)
    for (const std::size_t cell : hole)
      for (std::size_t outcome = 0; outcome < layout.outcomes(); ++outcome)
        questions.ask(stack.realizations_with(cell, outcome));
  for (const Hole& hole : holes)
    for (std::size_t outcome = 0; outcome < layout.outcomes(); ++outcome)
    {
      std::vector<std::uint32_t> thickness(layout.realizations);
      for (const std::size_t cell : hole)
        for_each_member(stack.realizations_with(cell, outcome),
          [&](std::size_t realization) { ++thickness[realization]; });
      ask_about_thickness(thickness, questions);
    }

  rows_ = std::move(questions.rows);
  size_ = rows_.size() / layout.plane_words();
  columns_ = kernels::BitColumns(size_, layout.plane_words());
  yes_counts_.resize(columns_.padded_sets());
  for (std::size_t question = 0; question < size_; ++question)
  {
    columns_.store(question, (*this)[question]);
    yes_counts_[question] = static_cast<std::int64_t>(count_members((*this)[question]));
  }
}

} // namespace litho
