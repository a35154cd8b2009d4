#pragma once

#include "litho/parallel/numbering.h"
#include "litho/stack/stack_view.h"

namespace litho
{

/// The cells that one hole drills, from the collar down, each once.
using HoleCells = std::vector<std::size_t>;

/// One property as holes see it.
struct LoggedProperty
{
  enum class Kind
  {
    /// The units or classes of the property in question.
    Own,
    /// Its values, by their rank in each cell.
    OwnValues,
    Other,
    OtherValues
  };

  StackView stack;
  Kind kind = Kind::Own;

  [[nodiscard]] bool has_values() const
  {
    return kind == Kind::OwnValues || kind == Kind::OtherValues;
  }
};

/// The cells that holes may drill, which every rank has. Holes name them by their index here.
struct Drillable
{
  std::vector<CellId> ids;
  /// The property in question, whether holes see it or not.
  StackView own;
  /// One or more.
  std::vector<LoggedProperty> logged;

  [[nodiscard]] const LoggedProperty* find(LoggedProperty::Kind kind) const
  {
    const auto found = std::ranges::find(logged, kind, &LoggedProperty::kind);
    return found == logged.end() ? nullptr : &*found;
  }
  [[nodiscard]] bool sees_own() const { return find(LoggedProperty::Kind::Own) != nullptr; }
};

} // namespace litho
