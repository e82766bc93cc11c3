#include "output/frame_packer.hpp"

#include <zstd.h>

#include "input/zstd_frames.hpp"
#include "text/failure.hpp"

namespace pgnlint::output {
namespace {

constexpr std::size_t frame_bytes = std::size_t{4} << 20U;
// The fastest level, with the window of the usual 3 and a table to match. Without those, sampled positions grow by 17%.
constexpr int level = 1;
constexpr int window_bits = 21;
constexpr int table_bits = 16;

}  // namespace

void FramePacker::Frame::run() {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, window_bits);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_hashLog, table_bits);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  // polars knows a zstd file by its first bytes, so no mark may stand there.
  const std::size_t mark_bytes = is_first ? 0 : input::mark_bytes;
  const std::size_t most_bytes = ZSTD_compressBound(text.size());
  packed.clear();
  char* start = packed.room_for(mark_bytes + most_bytes);
  const std::size_t bytes =
      ZSTD_compress2(context.get(), start + mark_bytes, most_bytes, text.view().data(), text.size());
  if (ZSTD_isError(bytes) != 0) throw text::Failure(ZSTD_getErrorName(bytes));
  if (!is_first) {
    packed += input::size_mark;
    for (unsigned shift = 0; shift < 32; shift += 8) packed += static_cast<char>(bytes >> shift);
  }
  packed.extend_to(start + mark_bytes + bytes);
}

void FramePacker::write(std::string_view text, const input::File& file) {
  while (!text.empty()) {
    const std::string_view part = text.substr(0, frame_bytes - filling_.text.size());
    filling_.text += part;
    text.remove_prefix(part.size());
    if (filling_.text.size() == frame_bytes) hand_out(file, crew_ != nullptr ? crew_->size : 0);
  }
}

void FramePacker::finish(const input::File& file) {
  if (filling_.text.size() > 0 || filling_.is_first) hand_out(file, 0);
  while (!frames_.empty()) write_oldest(file);
}

void FramePacker::hand_out(const input::File& file, std::size_t most_waiting) {
  frames_.emplace_back(crew_ != nullptr ? *crew_ : input::Crew(), std::exchange(filling_, {}));
  while (frames_.size() > most_waiting) write_oldest(file);
}

// Its memory serves the next frame.
void FramePacker::write_oldest(const input::File& file) {
  Frame& frame = frames_.front().finished();
  file.write(frame.packed.view());
  filling_ = {std::move(frame.text), std::move(frame.packed)};
  filling_.text.clear();
  frames_.pop_front();
}

}  // namespace pgnlint::output
