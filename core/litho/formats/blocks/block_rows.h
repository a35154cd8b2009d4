#pragma once

#include "litho/formats/realization.h"
#include "litho/formats/text/table.h"

namespace litho::formats
{

/// Chosen columns of a large table, read on several threads.
class BlockRows
{
public:
  enum class Kind
  {
    Skipped,
    /// A number that every row must have.
    Required,
    /// Numbers, unless most of the values are not.
    Open,
    Text
  };

  /// The rows of one stretch of the file.
  struct Part
  {
    Range bytes;
    std::size_t rows = 0;
    /// By column: numbers, NaN for missing, or positions in `labels`. Empty if skipped.
    std::vector<std::vector<double>> values = {};
    std::vector<std::vector<std::string_view>> labels = {};
    /// By column: how many fields were not numbers, and the first.
    std::vector<std::pair<std::size_t, std::string_view>> words = {};
  };

  BlockRows(const InputFile& file, const Table& table, std::vector<Kind> kinds, Executor& executor);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool is_text(std::size_t column) const { return kinds_[column] == Kind::Text; }

  /// The offset of a row of a part, for a message.
  [[nodiscard]] std::size_t offset(const Part& part, std::size_t row) const;

private:
  /// Stops at the row `most`, and returns where.
  std::size_t read(Part& part, std::size_t most = SIZE_MAX) const;
  /// Marks the open columns that turn out to hold text. Returns whether there were any.
  bool find_text(std::span<const Part> parts, bool whole_file);

  const InputFile& file_;
  const Table& table_;
  std::vector<Kind> kinds_;
  std::vector<Part> parts_;
};

} // namespace litho::formats
