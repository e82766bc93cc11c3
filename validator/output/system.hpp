#pragma once

// What an output needs of the operating system. It stands in posix.cpp and windows.cpp.
// Functions throw `Failure` with the cause alone, and the caller adds the file's name.

#include <atomic>
#include <optional>
#include <string>

#include "input/file.hpp"

namespace pgnlint::output {

input::File standard_output();
input::File standard_error();
/// Nothing unless the file is a terminal.
std::optional<unsigned> terminal_width(const input::File& file);

/// New content for a path. Until `commit`, the old file stays whole, whatever happens to the process. The file keeps
/// its permissions and attributes, and stays behind its symlink. A device or a pipe is written directly.
class Replacement {
 public:
  explicit Replacement(const input::Path& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  const input::File& file() const { return file_; }
  bool is_direct() const { return is_direct_; }
  /// Closes the new content under a hidden name, so that many files can wait for their `commit`. Without `syncs`, a
  /// crash of the machine may leave it empty.
  void set_aside(bool syncs = true);
  /// With `expected`, it fails if the old file no longer has that stamp.
  void commit(const std::optional<input::Stamp>& expected = std::nullopt);

 private:
  void rename();

#ifdef _WIN32
  bool vanishes_ = false;
#else
  void take_name();
  void drop_name();

  std::atomic<const char*>* name_slot_ = nullptr;
#endif

  input::Path target_;
  std::string temporary_name_;
  input::File file_{{}, false};
  bool is_direct_ = false;
  bool is_set_aside_ = false;
};

/// For the handler of a signal that ends the process.
void remove_unfinished_files();

}  // namespace pgnlint::output
