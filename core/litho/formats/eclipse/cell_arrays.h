#pragma once

#include "litho/formats/eclipse/keywords.h"

namespace litho::formats
{

/// The arrays of one value a cell that an Eclipse file defines, after its boxes and operations.
class CellArrays
{
public:
  /// Checks every array's size. An array is read only when it is changed or taken.
  CellArrays(const Keywords& keywords, const Cells& cells, const ReadContext& context);

  /// In the order of their first appearance.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] bool contains(const std::string& name) const { return arrays_.contains(name); }

  /// NaN where no value was given. Throws if a keyword that is not applied would change the array.
  [[nodiscard]] Values take(const std::string& name);

private:
  /// Cell ranges along i, j and k.
  using Box = std::array<Range, 3>;

  struct Array
  {
    /// The keyword that gives every value, while it has not been read.
    const Keyword* source = nullptr;
    Values values = {};
    /// A keyword that would change the values, and the reason that it was not applied.
    const Keyword* unapplied = nullptr;
    std::string reason = {};
  };

  /// The cells that an array gives; none if it is an option or a simulator's. Throws for any other
  /// wrong count.
  [[nodiscard]] std::optional<Box> filled_box(const Keyword& keyword) const;
  void assign(const Keyword& keyword);
  void assign_active_cells(const Keyword& keyword);
  void operate(const Keyword& keyword);
  void leave_unapplied(const Keyword& keyword, const std::string& name, const std::string& reason);
  [[nodiscard]] Box box_of(
    const Keyword& keyword, std::span<const std::string> items, Box box) const;
  Array& entry(const Keyword& keyword, const std::string& name);
  /// As in a simulator, regions and multipliers are 1 where a box leaves them unset.
  void start_at_default(const Keyword& keyword, const std::string& name);
  /// The array as doubles that can be changed.
  std::span<double> edit(const Keyword& keyword, const std::string& name);
  [[nodiscard]] Values load(const Keyword& keyword) const;

  template <typename Body>
  void for_cells(const Box& box, const Body& body) const
  {
    for (std::size_t k = box[2].first; k < box[2].last; ++k)
      for (std::size_t j = box[1].first; j < box[1].last; ++j)
        for (std::size_t i = box[0].first; i < box[0].last; ++i)
          body((k * cells_[1] + j) * cells_[0] + i);
  }

  const ReadContext& context_;
  Cells cells_;
  Box whole_;
  Box box_;
  /// A simulator's output, which holds active cells only, and tables besides.
  bool is_output_;
  bool has_grid_;
  std::vector<std::string> names_;
  std::map<std::string, Array> arrays_;
};

} // namespace litho::formats
