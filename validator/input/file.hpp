#pragma once

// The calls to the operating system that reading needs. They stand in posix.cpp and windows.cpp.
// Functions throw `Failure` with the cause alone, and the caller adds the file's name.

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "config/files.hpp"

namespace pgnlint::input {

using config::Path;

/// The reader of a pipe has gone, as `head` does. That is no error.
class ReaderGone : public std::exception {};

/// The run has ended for a cause elsewhere.
class Cancelled : public std::exception {};

/// Enough about a file to tell that it is the same one, and that it has not changed.
struct Stamp {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t changed = 0;  // In the system's own units of time.
  bool is_regular = false;
  bool is_folder = false;

  bool is_same_file(const Stamp& other) const { return is_regular && device == other.device && inode == other.inode; }
  bool operator==(const Stamp&) const = default;
};

std::optional<Stamp> stamp_of(const Path& path);
/// Whether it is a plain file, and not empty.
inline bool has_content(const Path& path) {
  const std::optional<Stamp> stamp = stamp_of(path);
  return stamp && stamp->is_regular && stamp->size > 0;
}
/// By its period, or on Windows by its attribute too.
bool is_hidden(const Path& path);

class File {
 public:
#ifdef _WIN32
  using Descriptor = void*;
#else
  using Descriptor = int;
#endif

  static File open(const Path& path);
  /// Does not wait for a named pipe's writer. Read it only once it `has_input_within`.
  static File open_at_once(const Path& path);
  static File standard_input();
  /// Has no name, so it vanishes with the process.
  static File temporary();

  /// Closes the descriptor in the end, if it is `owned`.
  File(Descriptor descriptor, bool owned) : descriptor_(descriptor), owned_(owned) {}
  File(File&& other) noexcept : descriptor_(other.descriptor_), owned_(std::exchange(other.owned_, false)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(owned_, other.owned_);
    return *this;
  }
  ~File();

  /// 0 only at the end.
  std::size_t read(std::span<char> buffer) const;
  /// Whether `read` would return at once, now or within that time.
  bool has_input_within(std::chrono::milliseconds patience) const;
  /// On Windows it moves the place where `read` and `write` go on.
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;
  /// Throws `ReaderGone` for a closed pipe.
  void write(std::string_view bytes) const;
  Stamp stamp() const;
  /// For a C library to read. The caller closes it.
  std::FILE* as_c_stream() const;
  Descriptor descriptor() const { return descriptor_; }

 private:
  Descriptor descriptor_;
  bool owned_;
};

/// As many as the scheduler and a container's quota let the process use.
unsigned usable_cores();

}  // namespace pgnlint::input
