#pragma once

#include <exception>
#include <memory>
#include <span>
#include <stop_token>
#include <string>

#include "input/file.hpp"
#include "text/buffer.hpp"

namespace pgnlint::input {

/// A stream of bytes. One that fails first gives all the bytes that came before the failure.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// 0 only at the end. Throws `Failure`.
  virtual std::size_t read(std::span<char> buffer) = 0;
  /// In place of `read`, where that spares a copy: `tail`, which is the last that was read, and up to so many more
  /// bytes.
  virtual std::optional<text::Buffer> lend(std::string_view /*tail*/, std::size_t /*bytes*/) { return std::nullopt; }
  /// Whether a read would have to wait for long.
  virtual bool is_stalled() const { return false; }
};

class FileSource final : public Source {
 public:
  /// From where the file stands, or from `start`. Adds what it reads to `bytes_read`.
  FileSource(const File& file, std::uint64_t& bytes_read, std::optional<std::uint64_t> start = std::nullopt)
      : file_(file), bytes_read_(bytes_read), offset_(start) {}

  /// A read that waits for a pipe then throws `Cancelled`.
  void stop_at(std::stop_token stop) { stop_ = std::move(stop); }
  /// Keeps the file open only until its end is read, for Windows replaces no file that is open.
  void own(std::shared_ptr<const File> file) { owned_ = std::move(file); }
  std::size_t read(std::span<char> buffer) override;
  bool is_stalled() const override { return !is_at_end_ && !file_.has_input_within(pipe_patience); }

 private:
  static constexpr std::chrono::milliseconds pipe_patience{20};

  const File& file_;
  std::shared_ptr<const File> owned_;
  bool is_at_end_ = false;
  std::stop_token stop_;
  std::uint64_t& bytes_read_;
  std::optional<std::uint64_t> offset_;
};

class MemorySource final : public Source {
 public:
  MemorySource(std::string_view bytes, std::uint64_t& bytes_read) : rest_(bytes), bytes_read_(bytes_read) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = rest_.copy(buffer.data(), buffer.size());
    rest_.remove_prefix(count);
    bytes_read_ += count;
    return count;
  }

 private:
  std::string_view rest_;
  std::uint64_t& bytes_read_;
};

/// Shows a source's first bytes before they are read.
class PeekedSource final : public Source {
 public:
  explicit PeekedSource(std::unique_ptr<Source> source);

  std::string_view head() const { return std::string_view(head_).substr(consumed_); }
  bool head_is_all() const { return is_at_end_; }
  void skip(std::size_t bytes) { consumed_ += bytes; }
  std::size_t read(std::span<char> buffer) override;
  std::optional<text::Buffer> lend(std::string_view tail, std::size_t bytes) override {
    return is_past_head() ? source_->lend(tail, bytes) : std::nullopt;
  }
  bool is_stalled() const override { return is_past_head() && source_->is_stalled(); }

 private:
  bool is_past_head() const { return head().empty() && !failure_ && !is_at_end_; }

  std::unique_ptr<Source> source_;
  std::string head_;
  std::size_t consumed_ = 0;
  bool is_at_end_ = false;
  std::exception_ptr failure_;
};

File copy_to_temporary_file(Source& source);

/// Throws `Failure` for a source of more bytes.
std::string read_all(Source& source, std::size_t most_bytes);

}  // namespace pgnlint::input
