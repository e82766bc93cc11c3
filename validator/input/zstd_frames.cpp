#include "input/zstd_frames.hpp"

#include <zstd.h>

#include "input/little_endian.hpp"
#include "text/failure.hpp"

namespace pgnlint::input {
namespace {

/// The mark, then the frame's magic number, its flags, and the byte that names its window.
constexpr std::size_t header_bytes = mark_bytes + 6;

struct MarkedHeader {
  std::size_t frame_bytes;     // With the mark.
  std::optional<char> window;  // A frame that is a single segment names none.
};

std::optional<MarkedHeader> header_of(std::string_view packed) {
  constexpr unsigned single_segment = 0x20;
  const std::optional<std::size_t> bytes = announced_size(packed);
  if (!bytes || packed.size() < header_bytes) return std::nullopt;
  const bool names_window = (static_cast<unsigned char>(packed[header_bytes - 2]) & single_segment) == 0;
  return MarkedHeader{mark_bytes + *bytes, names_window ? std::optional(packed[header_bytes - 1]) : std::nullopt};
}

}  // namespace

std::optional<std::size_t> announced_size(std::string_view packed) {
  constexpr std::size_t most_packed_bytes = std::size_t{16} << 20U;
  if (packed.size() < mark_bytes || !packed.starts_with(size_mark)) return std::nullopt;
  const auto bytes = static_cast<std::size_t>(little_endian(packed, size_mark.size(), mark_bytes - size_mark.size()));
  return bytes > 0 && bytes <= most_packed_bytes ? std::optional(bytes) : std::nullopt;
}

void ZstdFrames::Frame::run() {
  const std::string_view frame = packed.view().substr(mark_bytes);
  const std::size_t bytes = ZSTD_decompress(block.room().data(), block.room().size(), frame.data(), frame.size());
  is_sound = ZSTD_isError(bytes) == 0;
  if (is_sound) block.fill(bytes);
}

std::size_t ZstdFrames::read(std::span<char> buffer) {
  if (const auto header = header_of(waiting_.view()); header && header->window) known_window_ = header->window;
  const std::size_t count = waiting_.view().copy(buffer.data(), buffer.size(), passed_on_);
  passed_on_ += count;
  if (count > 0) return count;
  if (failure_) std::rethrow_exception(failure_);
  return is_at_end_ ? 0 : source_->read(buffer);
}

void ZstdFrames::put_back(std::string_view bytes) {
  if (bytes.empty() && passed_on_ == 0) return;
  text::Buffer joined;
  joined += bytes;
  joined += waiting_.view().substr(std::exchange(passed_on_, 0));
  waiting_ = std::move(joined);
}

// Batches keep a block in use for a while after it is used up.
bool ZstdFrames::has_room_for_frame() const {
  return frames_.size() < crew_.size &&
         (pool_.blocks_in_use() + 1) * largest_frame_ <= crew_.size * unpacked_bytes_per_worker;
}

// A download that pauses must not hold up the frames that have come.
bool ZstdFrames::has_read(std::size_t bytes) {
  while (waiting_.size() < bytes && !is_at_end_) {
    if (has_text_to_give() && source_->is_stalled()) return false;
    try {
      const std::size_t missing = bytes - waiting_.size();
      char* room = waiting_.room_for(missing);
      const std::size_t count = source_->read({room, missing});
      waiting_.extend_to(room + count);
      is_at_end_ = count == 0;
    } catch (const text::Failure&) {
      failure_ = std::current_exception();
      is_at_end_ = true;
    }
  }
  return waiting_.size() >= bytes;
}

bool ZstdFrames::hand_out_frame() {
  const auto header = has_read(header_bytes) ? header_of(waiting_.view()) : std::nullopt;
  // Only the decoder holds a frame to the window in its header, so the first frame with another window is left to it.
  if (!header || (header->window && header->window != known_window_)) return false;
  if (!has_read(header->frame_bytes)) return false;
  text::Buffer packed = std::exchange(waiting_, std::move(spare_));
  waiting_.clear();
  waiting_ += packed.view().substr(header->frame_bytes);
  packed.extend_to(packed.view().data() + header->frame_bytes);
  frames_.emplace_back(crew_, Frame{std::move(packed), pool_.take()});
  return true;
}

void ZstdFrames::take_block() {
  if (Frame& frame = frames_.front().finished(); frame.is_sound) {
    block_ = std::move(frame.block);
    largest_frame_ = std::max(largest_frame_, block_.unread_bytes());
    bytes_of_sound_frames_ += frame.packed.size();
    spare_ = std::move(frame.packed);
    return frames_.pop_front();
  }
  has_given_up_ = true;
  for (; !frames_.empty(); frames_.pop_back()) put_back(frames_.back().withdrawn().packed.view());
}

Block* ZstdFrames::unpacked(std::string_view& unused) {
  if (has_given_up_ || (unused.size() >= size_mark.size() && !unused.starts_with(size_mark))) return nullptr;
  put_back(std::exchange(unused, {}));
  while (!has_given_up_) {
    if (block_.is_used_up()) block_ = {};
    while ((!has_text_to_give() || has_room_for_frame()) && hand_out_frame()) continue;
    if (!block_.is_used_up()) return &block_;
    if (frames_.empty()) break;
    take_block();
  }
  has_given_up_ = has_given_up_ || is_at_end_;  // Or each later frame would copy all that a false mark made us read.
  return nullptr;
}

}  // namespace pgnlint::input
