#include "support/spare_memory.h"

#include "litho/buffer.h"

#include <mutex>
#include <unordered_map>

namespace litho
{
namespace
{

struct Blocks
{
  std::mutex mutex;
  std::size_t keepers = 0;
  std::unordered_map<void*, std::size_t> lent;
  std::unordered_multimap<std::size_t, void*> spare;
};

/// Never destroyed, because arrays may be freed while the program exits.
Blocks& blocks()
{
  static auto* all = new Blocks;
  return *all;
}

} // namespace

SpareMemory::SpareMemory()
{
  const std::lock_guard lock(blocks().mutex);
  ++blocks().keepers;
}

SpareMemory::~SpareMemory()
{
  release();
  const std::lock_guard lock(blocks().mutex);
  --blocks().keepers;
}

void* SpareMemory::take(std::size_t bytes)
{
  const std::lock_guard lock(blocks().mutex);
  const auto spare = blocks().spare.extract(bytes);
  void* memory = spare ? spare.mapped() : allocate(bytes);
  blocks().lent.emplace(memory, bytes);
  return memory;
}

void SpareMemory::give_back(void* memory)
{
  const std::lock_guard lock(blocks().mutex);
  const auto lent = blocks().lent.extract(memory);
  if (lent && blocks().keepers > 0)
    blocks().spare.emplace(lent.mapped(), memory);
  else
    std::free(memory);
}

void SpareMemory::release()
{
  const std::lock_guard lock(blocks().mutex);
  for (const auto& [bytes, memory] : blocks().spare)
    std::free(memory);
  blocks().spare.clear();
}

} // namespace litho
