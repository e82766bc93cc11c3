#include "input/read_ahead.hpp"

#include <deque>

#include "input/block.hpp"
#include "text/failure.hpp"

namespace pgnlint::input {
namespace {

class ReadAhead final : public Source {
 public:
  ReadAhead(std::shared_ptr<const File> file, const Crew& crew, std::uint64_t& bytes_read)
      : file_(std::move(file)), crew_(crew), bytes_read_(bytes_read) {}

  std::size_t read(std::span<char> buffer) override {
    if (!file_ || buffer.empty()) return 0;
    std::size_t count = block_.read(buffer);
    if (count == 0) {
      pieces_.clear();
      count = file_->read_at(given_, buffer);
    }
    if (count == 0) file_.reset();
    return counted(count);
  }

  std::optional<text::Buffer> lend(std::string_view tail, std::size_t bytes) override {
    if (file_ && block_.is_used_up()) take_block();
    auto text = block_.lend(tail, bytes);
    if (text) counted(text->size() - tail.size());
    return text;
  }

 private:
  static constexpr std::size_t block_bytes = std::size_t{1} << 20U;

  struct Piece {
    const File& file;
    std::uint64_t offset;
    Block block;

    void run() {
      try {
        block.fill(file.read_at(offset, block.room()));
      } catch (const text::Failure&) {
        block.fill(0);  // `read` meets it again, in its place.
      }
    }
  };

  std::size_t counted(std::size_t bytes) {
    given_ += bytes;
    bytes_read_ += bytes;
    return bytes;
  }

  void take_block() {
    // After a short read, the later ones start in the wrong place.
    if (!pieces_.empty() && pieces_.front().finished().offset != given_) pieces_.clear();
    if (pieces_.empty()) asked_ = given_;
    for (; pieces_.size() <= crew_.size && asked_ < size_; asked_ += block_bytes)
      pieces_.emplace_back(crew_, Piece{*file_, asked_, pool_.take()});
    if (pieces_.empty()) return;
    block_ = std::move(pieces_.front().finished().block);
    pieces_.pop_front();
  }

  std::shared_ptr<const File> file_;
  const Crew& crew_;
  std::uint64_t& bytes_read_;
  std::uint64_t size_ = file_->stamp().size;
  std::uint64_t given_ = 0;
  std::uint64_t asked_ = 0;
  BlockPool pool_{block_bytes};
  Block block_;
  std::deque<Delegated<Piece>> pieces_;
};

}  // namespace

std::unique_ptr<Source> read_ahead(std::shared_ptr<const File> file, const Crew& crew, std::uint64_t& bytes_read) {
  return std::make_unique<ReadAhead>(std::move(file), crew, bytes_read);
}

}  // namespace pgnlint::input
