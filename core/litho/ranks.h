#pragma once

#include <cstddef>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace litho
{

/// Bytes on their way between ranks: plain values, strings and vectors, taken in the order put.
class Message
{
public:
  Message() = default;
  explicit Message(std::string bytes)
      : bytes_(std::move(bytes))
  {
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

  template <typename T>
  Message& put(const T& value)
  {
    if constexpr (is_plain<T>)
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof(T));
    else
    {
      put(value.size());
      if constexpr (is_plain<typename T::value_type>)
        bytes_.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0]));
      else
        for (const auto& item : value)
          put(item);
    }
    return *this;
  }

  template <typename T>
  [[nodiscard]] T take()
  {
    T value{};
    if constexpr (is_plain<T>)
      read(&value, sizeof(T));
    else
    {
      value.resize(take<std::size_t>());
      if constexpr (is_plain<typename T::value_type>)
        read(value.data(), value.size() * sizeof(value[0]));
      else
        for (auto& item : value)
          item = take<typename T::value_type>();
    }
    return value;
  }

private:
  /// Unlike "trivially copyable", this takes in Eigen's fixed sizes. It must hold no pointer.
  template <typename T>
  static constexpr bool is_plain = std::is_trivially_destructible_v<T>;

  void read(void* to, std::size_t size)
  {
    taken_ += bytes_.copy(static_cast<char*>(to), size, taken_);
  }

  std::string bytes_;
  std::size_t taken_ = 0;
};

/// The processes that each hold a part of one grid. This base class is a process on its own.
///
/// Every method but `rank` and `count` is collective: all ranks call the same ones in the same
/// order. Any rank may throw at any time instead, and the others' next call then throws too.
class Ranks
{
public:
  virtual ~Ranks() = default;

  [[nodiscard]] virtual std::size_t rank() const { return 0; }
  [[nodiscard]] virtual std::size_t count() const { return 1; }

  /// Every rank's message, in order of rank.
  [[nodiscard]] virtual std::vector<Message> exchange(Message mine) { return {std::move(mine)}; }

  /// Every rank's value, in order of rank.
  template <typename T>
  [[nodiscard]] std::vector<T> each(const T& mine)
  {
    std::vector<T> values;
    for (Message& message : exchange(Message().put(mine)))
      values.push_back(message.take<T>());
    return values;
  }

  /// The ranks' items, one rank's after another's.
  template <typename T>
  [[nodiscard]] std::vector<T> join(std::vector<T> mine)
  {
    if (count() == 1)
      return mine;
    std::vector<T> all;
    for (const std::vector<T>& part : each(mine))
      all.insert(all.end(), part.begin(), part.end());
    return all;
  }

  /// Of numbers, of values with `add`, or of equally long vectors of those. Every rank gets the
  /// same bits.
  template <typename T>
  [[nodiscard]] T sum(const T& mine)
  {
    std::vector<T> parts = each(mine);
    for (std::size_t part = 1; part < parts.size(); ++part)
      add_to(parts[0], parts[part]);
    return std::move(parts[0]);
  }

  [[nodiscard]] bool any(bool mine) { return sum(mine ? 1 : 0) > 0; }

  /// The message of the lowest rank that gives one.
  [[nodiscard]] std::optional<Message> first(Message mine)
  {
    for (Message& message : exchange(std::move(mine)))
      if (!message.bytes().empty())
        return std::move(message);
    return std::nullopt;
  }

private:
  template <typename T>
  static void add_to(T& total, const T& part)
  {
    if constexpr (requires { total += part; })
      total += part;
    else if constexpr (requires { total.add(part); })
      total.add(part);
    else
      for (std::size_t i = 0; i < total.size(); ++i)
        add_to(total[i], part[i]);
  }
};

} // namespace litho
