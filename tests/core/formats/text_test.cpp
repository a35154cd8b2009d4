#include "formats/scratch.h"
#include "litho/formats/blocks/block_rows.h"
#include "litho/formats/file_pattern.h"
#include "litho/formats/text/number_text.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace litho::formats
{
namespace
{

using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Text : public ::testing::Test
{
protected:
  std::size_t below(std::size_t limit) { return random() % limit; }

  std::string one_of(std::initializer_list<const char*> choices)
  {
    return choices.begin()[below(choices.size())];
  }

  std::string digits(std::size_t count)
  {
    std::string result;
    while (result.size() < count)
      result += static_cast<char>('0' + below(10));
    return result;
  }

  std::mt19937_64 random{1};
  Executor executor;
  test::Scratch folder;
};

TEST_F(Text, NumbersAreRoundedAsTheCLibraryRoundsThem)
{
  for (int trial = 0; trial < 100'000; ++trial)
  {
    std::string word = one_of({"", "-", "+"}) + digits(below(12));
    word += '.' + digits(1 + below(12));
    if (below(2))
      word += one_of({"e+", "E-", "e"}) + digits(1 + below(3));
    ASSERT_EQ(to_number(word), std::strtod(word.c_str(), nullptr)) << word;
  }
}

TEST_F(Text, FortranExponentsAreNumbersAndLookalikesAreNot)
{
  EXPECT_EQ(to_number("1.5D+02"), 150);
  EXPECT_EQ(to_number("1.0-100"), 1e-100);
  for (const char* word : {"", "-", ".", "1-2", "1.2.3", "1e", "0x10", "+-1", "2020-100", "1,5"})
    EXPECT_EQ(to_number(word), std::nullopt) << word;
}

TEST_F(Text, RepeatsAndCommentsSurviveTheCutsBetweenChunks)
{
  std::string content;
  std::vector<double> expected;
  while (content.size() < 600'000)
  {
    // The first chunks have neither, and so take the other path.
    const bool plain = content.size() < 300'000;
    const std::size_t count = plain ? 1 : 1 + below(4), value = below(1000);
    expected.insert(expected.end(), count, -0.25 * value);
    content += (count > 1 ? text(count, '*') : "") + text(-0.25 * value);
    content += one_of({" ", "\t ", "\r\n", plain ? "\r" : "-- 7 * 8 / 9\n"});
  }
  const InputFile file(folder.write("deck", content));
  const Values values =
    NumberText(file, {0, content.size()}, {.eclipse = true}, executor).read(file, executor);
  EXPECT_TRUE(std::ranges::equal(values.as<double>(), expected));
}

TEST_F(Text, ColumnsComeOutRightInAnyOrder)
{
  constexpr std::size_t width = 12, rows = 3000;
  for (const std::size_t row_length : {width, std::size_t{0}})
  {
    std::string content;
    for (std::size_t index = 0; index < 2 * rows * width; ++index)
      content += text(index, (row_length ? (index + 1) % width : below(5)) ? "  " : "\n");
    const InputFile file(folder.write("table", content));
    const NumberText numbers(file, {0, content.size()}, {.row_length = row_length}, executor);
    Bookmarks marks;
    for (int trial = 0; trial < 30; ++trial)
    {
      const std::size_t first = below(width), last = std::min(first + below(3), width - 1);
      std::vector<std::vector<double>> found(width, std::vector<double>(rows));
      std::vector<double*> columns(width);
      for (const std::size_t column : {first, last})
        columns[column] = found[column].data();
      numbers.read(file, {rows * width, 2 * rows * width}, columns, marks, executor);
      for (const std::size_t column : {first, last})
        for (std::size_t row = 0; row < rows; ++row)
          ASSERT_EQ(found[column][row], (rows + row) * width + column);
    }
  }
}

TEST_F(Text, ABadWordIsFoundOnItsLineWithAnyLineEnds)
{
  for (const char* end : {"\n", "\r\n", "\r"})
  {
    const std::size_t bad = 1 + below(100'000);
    std::string content;
    for (std::size_t line = 1; line <= 100'000; ++line)
      (content += line == bad ? "1 O" : "1 0") += end;
    const InputFile file(folder.write("table", content));
    const NumberText numbers(file, {0, content.size()}, {}, executor);
    EXPECT_THAT([&] { numbers.check(file, executor); },
      ThrowsMessage<Error>(HasSubstr(text("line ", bad, ": \"O\""))));
  }
}

TEST_F(Text, QuotedFieldsComeBackAsTheyWere)
{
  for (const char separator : {',', ';', '\t', '|', ' '})
    for (int trial = 0; trial < 300; ++trial)
    {
      std::vector<std::string> row(1 + below(5), "a");
      std::string line;
      for (std::string& field : row)
      {
        line += line.empty() ? "\"a" : text(separator, "\"a");
        for (std::size_t count = below(4); count > 0; --count)
        {
          const std::string part = one_of({",", ";", "\t", " ", "\n", "\"", "b"});
          field += part + 'c';
          line += (part == "\"" ? "\"\"" : part) + 'c';
        }
        line += '"';
      }
      Fields fields(line, separator);
      ASSERT_TRUE(fields.next_row());
      std::vector<std::string> found;
      while (fields.more())
        found.push_back(field_text(fields.next()));
      ASSERT_THAT(found, ElementsAreArray(row)) << line;
    }
}

TEST_F(Text, ATableIsReadOnColumnByColumn)
{
  constexpr std::size_t rows = 30'000;
  std::string content;
  for (std::size_t row = 0; row < rows; ++row)
    content += text(row, ", \"r,\n", row % 7, "\",,", row + 1, one_of({"\n", "\r\n", "\n,,,\n"}));
  const InputFile file(folder.write("table", content));
  const Table table{.headings = std::vector(4, heading_of("v"))};
  const auto only = [](std::size_t column) {
    std::vector kinds(4, BlockRows::Kind::Skipped);
    kinds[column] = BlockRows::Kind::Open;
    return kinds;
  };
  BlockRows found(file, table, only(0), executor);
  ASSERT_EQ(found.size(), rows);
  for (const std::size_t column : {1, 3})
  {
    found.read_on(file, only(column), executor);
    std::size_t row = 0;
    for (const BlockRows::Part& part : found.parts())
      for (const double value : part.values[column])
        if (found.is_text(column))
          ASSERT_EQ(part.labels[column].at(static_cast<int>(value)), text("r,\n", row++ % 7));
        else
          ASSERT_EQ(value, ++row);
    EXPECT_EQ(row, rows);
  }
}

TEST_F(Text, NamesAreOrderedByTheirNumbers)
{
  for (int trial = 0; trial < 2000; ++trial)
  {
    const std::pair a(below(12), below(200)), b(below(12), below(200));
    const auto name = [&](const auto& numbers) {
      return text("run-", one_of({"", "0", "00"}), numbers.first, "/f", numbers.second, ".roff");
    };
    if (a != b)
    {
      ASSERT_EQ(in_numeric_order(name(a), name(b)), a < b);
    }
  }
}

TEST(Fields, SkippingEndsWhereReadingDoes)
{
  std::mt19937_64 random(7);
  const std::string_view pieces[] = {"1", "", " ab ", "22.5", "x", "3", "4", "\"a,\nb\""};
  for (int trial = 0; trial < 2000; ++trial)
  {
    std::string row = "0";
    for (std::size_t count = random() % 90; count > 0; --count)
      row.append(",").append(pieces[random() % (random() % 20 ? 7 : 8)]);
    row += "\n1,2,3";
    Fields skipped(row, ',');
    skipped.next_row();
    Fields read = skipped;
    const std::size_t most = random() % 100;
    std::size_t count = 0;
    for (; count < most && read.more(); ++count)
      read.next();
    ASSERT_EQ(skipped.skip(most), count);
    ASSERT_EQ(skipped.rest_of_row(), read.rest_of_row());
  }
}

} // namespace
} // namespace litho::formats
