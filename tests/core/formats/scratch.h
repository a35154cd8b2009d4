#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace litho::test
{

/// A folder of its own for a test's files.
class Scratch
{
public:
  Scratch()
  {
    if (!mkdtemp(path_.data()))
      throw std::runtime_error("Cannot make " + path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch()
  {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  /// Returns the file's path.
  [[nodiscard]] std::string write(const std::string& name, std::string_view content) const
  {
    std::string path = path_ + '/' + name;
    // Some file systems flush a file that is overwritten.
    std::filesystem::remove(path);
    std::ofstream(path, std::ios::binary) << content;
    return path;
  }

private:
  std::string path_ = std::filesystem::temp_directory_path() / "litho-XXXXXX";
};

} // namespace litho::test
