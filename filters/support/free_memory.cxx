#include "support/free_memory.h"

#include <vtksys/SystemInformation.hxx>

#include <algorithm>
#include <limits>

namespace litho
{

std::size_t free_memory()
{
  vtksys::SystemInformation system;
  const long long kibibytes = std::min(system.GetHostMemoryTotal() - system.GetHostMemoryUsed(),
    system.GetProcMemoryAvailable() - system.GetProcMemoryUsed());
  return kibibytes > 0 ? kibibytes * 1024 : std::numeric_limits<std::size_t>::max();
}

} // namespace litho
