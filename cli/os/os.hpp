#pragma once

// The calls to the operating system that only the program needs. A port is one new file beside posix.cpp.
// Functions throw `Failure` with the cause alone, and the caller adds the file's name.

#include <optional>
#include <string>

#include "stream/file.hpp"

namespace pgnlint::cli::os {

stream::File standard_output();
stream::File standard_error();
/// Nothing unless the file is a terminal.
std::optional<unsigned> terminal_width(const stream::File& file);

/// New content for a path. Until `commit`, the old file stays whole, whatever happens to the process. The file keeps
/// its mode, owner and extended attributes, and stays behind its symlink. A device or a pipe is written directly.
class Replacement {
 public:
  explicit Replacement(const stream::Path& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  const stream::File& file() const { return file_; }
  /// With `expected`, it fails if the old file no longer has that stamp.
  void commit(const std::optional<stream::Stamp>& expected = std::nullopt);

 private:
  void take_name();
  void drop_name();

  stream::Path target_;
  std::string temporary_name_;
  stream::File file_{-1, false};
  bool is_direct_ = false;
};

/// Call once, before any thread starts.
void prepare_process();
/// What to write to standard error if a signal ends the process: a literal, or null.
void set_farewell(const char* text);

/// Empty if it is not set.
std::string environment(const char* name);

}  // namespace pgnlint::cli::os
