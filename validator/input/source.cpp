#include "input/source.hpp"

#include <array>

#include "text/failure.hpp"
#include "text/file_kind.hpp"

namespace pgnlint::input {

std::size_t FileSource::read(std::span<char> buffer) {
  if (is_at_end_ || buffer.empty()) return 0;
  while (stop_.stop_possible() && !file_.has_input_within(pipe_patience)) {
    if (stop_.stop_requested()) throw Cancelled();
  }
  const std::size_t count = offset_ ? file_.read_at(*offset_, buffer) : file_.read(buffer);
  if (offset_) *offset_ += count;
  bytes_read_ += count;
  is_at_end_ = count == 0;
  if (is_at_end_) owned_.reset();
  return count;
}

PeekedSource::PeekedSource(std::unique_ptr<Source> source) : source_(std::move(source)), head_(text::head_bytes, '\0') {
  std::size_t size = 0;
  try {
    while (size < head_.size() && !is_at_end_) {
      const std::size_t count = source_->read(std::span(head_).subspan(size));
      size += count;
      is_at_end_ = count == 0;
    }
  } catch (const text::Failure&) {
    failure_ = std::current_exception();
  }
  head_.resize(size);
}

std::size_t PeekedSource::read(std::span<char> buffer) {
  if (!head().empty()) {
    const std::size_t count = head().copy(buffer.data(), buffer.size());
    consumed_ += count;
    return count;
  }
  if (failure_) std::rethrow_exception(failure_);
  return is_at_end_ ? 0 : source_->read(buffer);
}

File copy_to_temporary_file(Source& source) {
  File copy = File::temporary();
  std::array<char, 65536> block;
  while (const std::size_t count = source.read(block)) copy.write({block.data(), count});
  return copy;
}

std::string read_all(Source& source, std::size_t most_bytes) {
  std::string text;
  std::array<char, 16384> block{};
  while (const std::size_t count = source.read(block)) {
    if (text.size() + count > most_bytes) throw text::Failure("it is too large");
    text.append(block.data(), count);
  }
  return text;
}

}  // namespace pgnlint::input
