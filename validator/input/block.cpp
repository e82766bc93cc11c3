#include "input/block.hpp"

namespace pgnlint::input {

std::size_t Block::read(std::span<char> buffer) {
  if (is_used_up()) return 0;
  const std::size_t count = std::min(buffer.size(), end_ - next_);
  std::copy_n(memory_.get() + next_, count, buffer.data());
  next_ += count;
  return count;
}

std::optional<text::Buffer> Block::lend(std::string_view tail, std::size_t bytes) {
  if (is_used_up() || tail.size() > next_) return std::nullopt;
  const std::size_t start = next_ - tail.size();
  if (start < begin_) {
    if (begin_ - start > end_ - next_) return std::nullopt;  // To read so small a block copies less.
    tail.copy(memory_.get() + start, begin_ - start);
    begin_ = start;
  }
  next_ += std::min(bytes, end_ - next_);
  return text::Buffer::full_of({memory_, memory_.get() + start}, next_ - start);
}

Block BlockPool::take() {
  std::unique_ptr<char, Release> memory;
  {
    const std::lock_guard lock(store_->mutex);
    if (store_->unused.empty()) {
      store_->unused.reserve(++store_->made);  // So that to give one back cannot fail.
      memory.reset(static_cast<char*>(::operator new(Block::headroom + block_bytes_)));
    } else {
      memory = std::move(store_->unused.back());
      store_->unused.pop_back();
    }
  }
  // The last batch of a file must not keep all its blocks alive beside those of the next.
  const auto give_back = [home = std::weak_ptr(store_)](char* used) {
    const auto store = home.lock();
    if (!store) return Release()(used);
    const std::lock_guard lock(store->mutex);
    store->unused.emplace_back(used);
  };
  return {{memory.release(), give_back}, block_bytes_};
}

std::size_t BlockPool::blocks_in_use() const {
  const std::lock_guard lock(store_->mutex);
  return store_->made - store_->unused.size();
}

}  // namespace pgnlint::input
