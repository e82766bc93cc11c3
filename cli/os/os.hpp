#pragma once

// Every call to the operating system is behind this header, so a port is one new file beside posix.cpp.
// Functions throw `Failure` with the cause alone, and the caller adds the file's name.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pgnlint::cli::os {

using Path = std::filesystem::path;

/// Enough about a file to tell that it is the same one, and that it has not changed.
struct Stamp {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t changed_ns = 0;
  bool is_regular = false;

  bool is_same_file(const Stamp& other) const { return is_regular && device == other.device && inode == other.inode; }
  bool operator==(const Stamp&) const = default;
};

std::optional<Stamp> stamp_of(const Path& path);

class File {
 public:
  static File open(const Path& path);
  static File standard_input();
  static File standard_output();
  static File standard_error();
  /// Has no name, so it vanishes with the process.
  static File temporary();

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  /// 0 only at the end.
  std::size_t read(std::span<char> buffer) const;
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;
  /// Throws `ReaderGone` for a closed pipe.
  void write(std::string_view bytes) const;
  Stamp stamp() const;
  /// Nothing unless the file is a terminal.
  std::optional<unsigned> terminal_width() const;

 private:
  friend class Replacement;
  File(int descriptor, bool owned) : descriptor_(descriptor), owned_(owned) {}

  int descriptor_;
  bool owned_;
};

/// New content for a path. Until `commit`, the old file stays whole, whatever happens to the process. The file keeps
/// its mode and owner, and stays behind its symlink. A device or a pipe is written directly.
class Replacement {
 public:
  explicit Replacement(const Path& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  const File& file() const { return file_; }
  /// With `expected`, it fails if the old file no longer has that stamp.
  void commit(const std::optional<Stamp>& expected = std::nullopt);

 private:
  void take_name();
  void drop_name();

  Path target_;
  std::string temporary_name_;
  File file_{-1, false};
  bool is_direct_ = false;
};

/// Converts text from one encoding to another, piece by piece.
class Converter {
 public:
  static bool knows(const std::string& encoding);

  Converter(const std::string& from, const std::string& to);
  /// Appends to `out`, and leaves in `in` what it could not convert. False if that is invalid, not just incomplete.
  bool convert(std::string_view& in, std::string& out);

 private:
  std::unique_ptr<void, void (*)(void*)> handle_;
};

/// Call once, before any thread starts.
void prepare_process();
/// What to write to standard error if a signal ends the process: a literal, or null.
void set_farewell(const char* text);

/// As many as the scheduler and a container's quota let the process use.
unsigned usable_cores();
/// Empty if it is not set.
std::string environment(const char* name);
/// A shell pattern against one file name.
bool name_matches(const std::string& pattern, const std::string& name);

}  // namespace pgnlint::cli::os
