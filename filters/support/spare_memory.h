#pragma once

#include <cstddef>
#include <memory>

namespace litho
{

/// Lets an update write into the memory of the results that it replaces, which saves the system
/// from clearing new pages. Memory is kept only while an object of this class lives.
class SpareMemory
{
public:
  SpareMemory();
  ~SpareMemory();
  SpareMemory(const SpareMemory&) = delete;
  SpareMemory& operator=(const SpareMemory&) = delete;

  /// As litho::allocate, but free it with `give_back`.
  [[nodiscard]] static void* take(std::size_t bytes);
  static void give_back(void* memory);
  /// Frees what has been given back.
  static void release();
};

} // namespace litho
