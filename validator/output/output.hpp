#pragma once

#include <memory>
#include <optional>

#include <stdexcept>

#include "output/frame_packer.hpp"
#include "output/system.hpp"
#include "text/buffer.hpp"

namespace pgnlint::output {

/// The run's own output cannot be written. Unlike a `Failure`, it is never one file's fault, and ends the run.
class OutputFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file that is written to its end, and has yet to get its name.
struct FinishedFile {
  std::string path;
  std::unique_ptr<Replacement> replacement;  // Null for a stream.

  /// With `expected`, it fails if the old file no longer has that stamp.
  void commit(const std::optional<input::Stamp>& expected = std::nullopt) const;
};

/// Where a run's results go. Its functions throw `OutputFailure` or `ReaderGone`.
class Output {
 public:
  /// Standard output if the path is empty or `-`. A file is replaced only by `commit`, and compressed if its name
  /// ends in `.zst`, by the workers of a crew that outlives it.
  explicit Output(const std::string& path, const input::Crew* crew = nullptr);
  explicit Output(input::File stream);

  bool is_terminal() const { return is_terminal_; }
  /// Whether nothing of it shows before `commit`.
  bool replaces_file() const { return replacement_ && !replacement_->is_direct(); }

  void write(std::string_view text);
  /// By `write`, before any compression.
  std::uint64_t bytes_written() const { return bytes_written_; }
  /// To write in place. Call `flush_if_full` now and then.
  text::Buffer& buffer() { return buffer_; }
  void flush_if_full();
  void flush();
  /// Nothing may be written after these. `syncs` is as for `Replacement`.
  FinishedFile finish(bool syncs = true);
  void commit() { finish().commit(); }

 private:
  void send(std::string_view text);

  std::string path_;
  std::string name_ = "standard output";
  input::File stream_ = standard_output();
  std::unique_ptr<Replacement> replacement_;
  std::unique_ptr<FramePacker> packer_;
  text::Buffer buffer_;
  std::uint64_t bytes_written_ = 0;
  bool is_terminal_ = false;
};

}  // namespace pgnlint::output
