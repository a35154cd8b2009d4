#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

namespace litho
{

inline constexpr std::size_t cache_line = 64;

/// Uninitialised memory on a cache line, on huge pages where the system has them. Free it with
/// std::free.
[[nodiscard]] void* allocate(std::size_t bytes);

/// Tells the system that it may take back the whole pages in this part of an allocation.
void discard(void* first, std::size_t bytes);

/// A large array that is about to be overwritten, and that can be handed over to VTK.
template <typename T>
class Buffer
{
public:
  Buffer() = default;
  explicit Buffer(std::size_t size)
      : data_(static_cast<T*>(allocate(size * sizeof(T))))
      , size_(size)
  {
  }

  [[nodiscard]] T* data() const { return data_.get(); }
  [[nodiscard]] std::size_t size() const { return data_ ? size_ : 0; }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size(); }
  [[nodiscard]] T& operator[](std::size_t index) const { return data()[index]; }

  /// The caller frees the memory with std::free.
  [[nodiscard]] T* release() { return data_.release(); }

private:
  struct Free
  {
    void operator()(T* data) const { std::free(data); }
  };

  std::unique_ptr<T, Free> data_;
  std::size_t size_ = 0;
};

} // namespace litho
