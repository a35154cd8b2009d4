#include "litho/system/buffer.h"

#include "litho/base/bits.h"

#include <algorithm>
#include <new>

#include <sys/mman.h>

namespace litho
{
namespace
{

constexpr std::size_t huge_page = std::size_t{2} << 20;

} // namespace

void* allocate(std::size_t bytes)
{
  const std::size_t alignment = bytes >= 2 * huge_page ? huge_page : cache_line;
  const std::size_t size = std::max<std::size_t>(divide_up(bytes, alignment), 1) * alignment;
  void* memory = std::aligned_alloc(alignment, size);
  if (!memory)
    throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  // Faulting in small pages takes longer than computing what goes in them.
  if (alignment == huge_page)
    madvise(memory, size, MADV_HUGEPAGE);
#endif
  return memory;
}

void discard(void* first, std::size_t bytes)
{
  if (std::align(huge_page, huge_page, first, bytes))
    madvise(first, bytes / huge_page * huge_page, MADV_DONTNEED);
}

} // namespace litho
