#pragma once

#include <vector>

namespace pgnlint::tree {

/// A list that only grows, and never moves an item. A deque of large items would allocate for every second one, and
/// those allocations took a third of Python's loop over games.
template <typename Item>
class Blocks {
 public:
  Blocks() = default;
  Blocks(const Blocks& other) {
    for (std::size_t i = 0; i < other.size(); ++i) push_back(other[i]);
  }
  Blocks(Blocks&&) noexcept = default;
  Blocks& operator=(Blocks other) noexcept {
    blocks_ = std::move(other.blocks_);
    return *this;
  }
  ~Blocks() = default;

  std::size_t size() const { return blocks_.empty() ? 0 : (blocks_.size() - 1) * block_size + blocks_.back().size(); }
  Item& operator[](std::size_t index) { return blocks_[index / block_size][index % block_size]; }
  const Item& operator[](std::size_t index) const { return blocks_[index / block_size][index % block_size]; }

  void push_back(Item item) {
    if (size() % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back(std::move(item));
  }

 private:
  static constexpr std::size_t block_size = 32;
  std::vector<std::vector<Item>> blocks_;
};

}  // namespace pgnlint::tree
