#include "input/decompress.hpp"

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <vector>

#include "input/zstd_frames.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::input {
namespace {

using namespace std::string_view_literals;

/// Drives one library's decoder. Each has its own way to say that a stream has ended, and none says that one is cut.
class Decompressor : public Source {
 public:
  Decompressor(std::unique_ptr<Source> source, std::string_view format) : source_(std::move(source)), format_(format) {}

  std::size_t read(std::span<char> buffer) final {
    buffer = buffer.first(std::min(buffer.size(), std::size_t{1} << 30U));  // zlib and bzip2 count in 32 bits.
    while (error_.empty() && !is_done_) {
      if (Block* block = unpacked_ahead()) return block->read(buffer);
      if (in_.empty() && !is_input_over_) {
        in_ = {block_.data(), source_->read(block_)};
        is_input_over_ = in_.empty();
      }
      const Progress step = decode(in_, buffer, is_input_over_);
      in_.remove_prefix(step.consumed);
      decoded_bytes_ += step.consumed;
      if (step.ends_stream) bytes_of_whole_streams_ = decoded_bytes_;
      if (step.consumed + step.produced > 0 || step.ends_stream) is_between_streams_ = step.ends_stream;
      is_done_ = step.ends_all || (is_input_over_ && step.produced == 0 && is_between_streams_);
      if (step.error != nullptr && !is_done_) error_ = corruption(step.error);
      if (step.lacks_memory) error_ = text::phrase("there is not enough memory to unpack the {} data", format_);
      if (step.produced > 0) return step.produced;
      if (is_input_over_ && !is_done_ && error_.empty()) error_ = text::phrase("the {} data is cut short", format_);
    }
    if (!error_.empty()) throw text::Failure(error_);
    return 0;
  }

  std::optional<text::Buffer> lend(std::string_view tail, std::size_t bytes) final {
    Block* block = error_.empty() && !is_done_ ? unpacked_ahead() : nullptr;
    return block != nullptr ? block->lend(tail, bytes) : std::nullopt;
  }

 protected:
  struct Progress {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool ends_stream = false;
    const char* error = nullptr;
    bool ends_all = false;
    bool lacks_memory = false;
  };

  virtual Progress decode(std::string_view in, std::span<char> out, bool is_last) = 0;
  bool is_between_streams() const { return is_between_streams_; }
  void unpack_frames_on(const Crew& crew) {
    auto frames = std::make_unique<ZstdFrames>(std::move(source_), crew);
    frames_ = frames.get();
    source_ = std::move(frames);
    is_between_streams_ = true;
  }

 private:
  Block* unpacked_ahead() { return frames_ != nullptr && is_between_streams_ ? frames_->unpacked(in_) : nullptr; }

  // A checksum comes after its text, which has been handed on by then.
  std::string corruption(std::string_view cause) const {
    const std::uint64_t sound = bytes_of_whole_streams_ + (frames_ != nullptr ? frames_->bytes_of_sound_frames() : 0);
    return text::phrase("the {} data is corrupt: {}; games may be missing or garbled{}", format_, cause,
                        sound > 0 ? text::phrase(" after its first {} bytes", sound) : "");
  }

  std::unique_ptr<Source> source_;
  ZstdFrames* frames_ = nullptr;  // The source, if it is that.
  std::string_view format_;
  std::vector<char> block_ = std::vector<char>(std::size_t{64} << 10U);
  std::string_view in_;
  std::uint64_t decoded_bytes_ = 0;
  std::uint64_t bytes_of_whole_streams_ = 0;
  std::string error_;
  bool is_input_over_ = false;
  bool is_between_streams_ = false;
  bool is_done_ = false;
};

class Zstd final : public Decompressor {
 public:
  Zstd(std::unique_ptr<Source> source, const Crew* crew) : Decompressor(std::move(source), "zstd") {
    if (crew != nullptr && crew->size > 0) unpack_frames_on(*crew);
    if (!context_) throw std::bad_alloc();
    // For `zstd --long=31`. Memory is taken only for the window that a frame asks for.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

 private:
  Progress decode(std::string_view in, std::span<char> out, bool /*is_last*/) override {
    // zstd does not say what it wrote in a call that fails. Giving it only the bytes that it asks for, one block at a
    // time, means that a bad block or checksum costs none of the text before it.
    ZSTD_inBuffer from{in.data(), std::min(in.size(), wanted_), 0};
    ZSTD_outBuffer to{out.data(), out.size(), 0};
    const std::size_t hint = ZSTD_decompressStream(context_.get(), &to, &from);
    wanted_ = hint > block_header_bytes ? hint - block_header_bytes : 1;
    if (ZSTD_getErrorCode(hint) == ZSTD_error_memory_allocation) return {.lacks_memory = true};
    if (ZSTD_isError(hint) != 0) return {.error = ZSTD_getErrorName(hint)};
    frame_start_ += in.substr(0, std::min(from.pos, mark_bytes - frame_start_.size()));
    // A file that ends after `pzstd`'s mark lacks the frame that it announces.
    return {from.pos, to.pos, hint == 0 && !announced_size(std::exchange(frame_start_, {}))};
  }

  static constexpr std::size_t block_header_bytes = 3;  // zstd's hint includes the next one.
  std::size_t wanted_ = 1;
  std::string frame_start_;
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

class Deflate final : public Decompressor {
 public:
  Deflate(std::unique_ptr<Source> source, bool is_raw)
      : Decompressor(std::move(source), is_raw ? "zip" : "gzip"), is_raw_(is_raw) {
    if (inflateInit2(&stream_, is_raw ? -MAX_WBITS : MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  }
  ~Deflate() override { inflateEnd(&stream_); }

 private:
  Progress decode(std::string_view in, std::span<char> out, bool /*is_last*/) override {
    if (is_between_streams() && in.starts_with('\0')) return {.consumed = 1, .ends_stream = true};  // A tape's padding.
    stream_.next_in = reinterpret_cast<const Bytef*>(in.data());
    stream_.avail_in = static_cast<uInt>(in.size());
    stream_.next_out = reinterpret_cast<Bytef*>(out.data());
    stream_.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    Progress step{in.size() - stream_.avail_in, out.size() - stream_.avail_out, status == Z_STREAM_END};
    step.ends_all = step.ends_stream && is_raw_;
    if (status == Z_STREAM_END) {
      inflateReset(&stream_);
    } else if (status == Z_MEM_ERROR) {
      step.lacks_memory = true;
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
      step.error = stream_.msg == nullptr                    ? zError(status)
                   : stream_.msg == "incorrect data check"sv ? "the checksum is wrong"
                                                             : stream_.msg;
    }
    return step;
  }

  z_stream stream_{};
  bool is_raw_;
};

class Bzip2 final : public Decompressor {
 public:
  explicit Bzip2(std::unique_ptr<Source> source) : Decompressor(std::move(source), "bzip2") { start_stream(); }
  ~Bzip2() override { BZ2_bzDecompressEnd(&stream_); }

 private:
  void start_stream() {
    stream_ = {};
    if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) throw std::bad_alloc();
  }

  Progress decode(std::string_view in, std::span<char> out, bool /*is_last*/) override {
    stream_.next_in = const_cast<char*>(in.data());
    stream_.avail_in = static_cast<unsigned>(in.size());
    stream_.next_out = out.data();
    stream_.avail_out = static_cast<unsigned>(out.size());
    const int status = BZ2_bzDecompress(&stream_);
    Progress step{in.size() - stream_.avail_in, out.size() - stream_.avail_out, status == BZ_STREAM_END};
    if (status == BZ_STREAM_END) {
      BZ2_bzDecompressEnd(&stream_);
      start_stream();
    } else if (status == BZ_MEM_ERROR) {
      step.lacks_memory = true;
    } else if (status != BZ_OK) {
      step.error = status == BZ_DATA_ERROR_MAGIC ? "other bytes follow a stream" : "a block is damaged";
    }
    return step;
  }

  bz_stream stream_{};
};

class Xz final : public Decompressor {
 public:
  explicit Xz(std::unique_ptr<Source> source) : Decompressor(std::move(source), "xz") {
    if (lzma_stream_decoder(&stream_, UINT64_MAX, LZMA_CONCATENATED) != LZMA_OK) throw std::bad_alloc();
  }
  ~Xz() override { lzma_end(&stream_); }

 private:
  Progress decode(std::string_view in, std::span<char> out, bool is_last) override {
    stream_.next_in = reinterpret_cast<const std::uint8_t*>(in.data());
    stream_.avail_in = in.size();
    stream_.next_out = reinterpret_cast<std::uint8_t*>(out.data());
    stream_.avail_out = out.size();
    const lzma_ret status = lzma_code(&stream_, is_last ? LZMA_FINISH : LZMA_RUN);
    Progress step{.consumed = in.size() - stream_.avail_in,
                  .produced = out.size() - stream_.avail_out,
                  .ends_all = status == LZMA_STREAM_END};
    if (status == LZMA_MEM_ERROR) {
      step.lacks_memory = true;
    } else if (status != LZMA_OK && status != LZMA_STREAM_END && status != LZMA_BUF_ERROR) {
      step.error = "a block is damaged";
    }
    return step;
  }

  lzma_stream stream_{};
};

}  // namespace

std::unique_ptr<Source> decompress(std::unique_ptr<Source> source, Compression compression, const Crew* crew) {
  switch (compression) {
    case Compression::zstd:
      return std::make_unique<Zstd>(std::move(source), crew);
    case Compression::bzip2:
      return std::make_unique<Bzip2>(std::move(source));
    case Compression::xz:
      return std::make_unique<Xz>(std::move(source));
    case Compression::gzip:
    case Compression::raw_deflate:
      break;
  }
  return std::make_unique<Deflate>(std::move(source), compression == Compression::raw_deflate);
}

}  // namespace pgnlint::input
