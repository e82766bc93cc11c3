#include "files/file_rewriter.hpp"

#include "text/failure.hpp"

namespace pgnlint::cli::files {
namespace {

constexpr std::size_t block_bytes = std::size_t{256} << 10U;

}  // namespace

void FileRewriter::keep(std::string_view text) {
  if (!replacement_) {
    unchanged_bytes_ += text.size();
    return;
  }
  pending_ += text;
  if (pending_.size() < block_bytes) return;
  replacement_->file().write(pending_.view());
  pending_.clear();
}

void FileRewriter::change(std::string_view after) {
  if (!replacement_) start_replacement();
  keep(after);
}

void FileRewriter::start_replacement() {
  if (!stamp_.is_regular) throw text::Failure("it is no plain file: use `-` or `-o`");
  const input::File original = input::File::open(path_);
  replacement_.emplace(path_);
  char* block = pending_.room_for(block_bytes);
  for (std::uint64_t left = unchanged_bytes_; left > 0;) {
    const std::size_t count = original.read({block, std::min<std::uint64_t>(left, block_bytes)});
    if (count == 0) throw text::Failure("it was changed meanwhile, and is left as it is");
    replacement_->file().write({block, count});
    left -= count;
  }
}

void FileRewriter::finish() {
  if (!replacement_) return;
  replacement_->file().write(pending_.view());
  replacement_->commit(stamp_);
}

}  // namespace pgnlint::cli::files
