#include "arrow/slab.hpp"

#include <mutex>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pgnlint::arrow {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;
constexpr std::size_t block_bytes = 2 * huge_page_bytes;
constexpr std::size_t arrow_alignment = 64;

struct FreeBlock {
  void operator()(char* block) const { ::operator delete (block, std::align_val_t{huge_page_bytes}); }
};
using Block = std::unique_ptr<char, FreeBlock>;

namespace {

Block new_block(std::size_t bytes) {
  Block block(static_cast<char*>(::operator new (bytes, std::align_val_t{huge_page_bytes})));
#ifdef __linux__
  ::madvise(block.get(), bytes, MADV_HUGEPAGE);
#endif
  return block;
}

}  // namespace

/// A reader that drops each batch gives its blocks back, from any thread. They need not be cleared again.
struct Slab::Spares {
  static constexpr std::size_t most = 2;

  Spares() { blocks.reserve(most); }

  std::mutex mutex;
  std::vector<Block> blocks;
};

std::shared_ptr<char> Slab::next_block() {
  if (!spares_) spares_ = std::make_shared<Spares>();
  Block block;
  if (const std::lock_guard lock(spares_->mutex); !spares_->blocks.empty()) {
    block = std::move(spares_->blocks.back());
    spares_->blocks.pop_back();
  }
  if (!block) block = new_block(block_bytes);
  return {block.release(), [home = std::weak_ptr(spares_)](char* bytes) {
            Block done(bytes);
            const auto spares = home.lock();
            if (!spares) return;
            // A fork may have come while another thread held the lock.
            const std::unique_lock lock(spares->mutex, std::try_to_lock);
            if (lock && spares->blocks.size() < Spares::most) spares->blocks.push_back(std::move(done));
          }};
}

std::shared_ptr<char> Slab::take(std::size_t bytes) {
  if (bytes > block_bytes) return new_block(bytes);
  if (!block_ || block_bytes - used_ < bytes) {
    block_ = next_block();
    used_ = 0;
  }
  bytes = (bytes + arrow_alignment - 1) / arrow_alignment * arrow_alignment;
  return {block_, block_.get() + std::exchange(used_, used_ + bytes)};
}

}  // namespace pgnlint::arrow
