#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "text/buffer.hpp"

namespace pgnlint::input {

/// A long piece of a text, which a worker has read or unpacked. Batches are views into it, and keep it alive.
class Block {
 public:
  /// In front of it, for the end of the block before.
  static constexpr std::size_t headroom = std::size_t{512} << 10U;

  Block() = default;
  Block(std::shared_ptr<char> memory, std::size_t capacity) : memory_(std::move(memory)), capacity_(capacity) {}

  std::span<char> room() const { return {memory_.get() + headroom, capacity_}; }
  void fill(std::size_t bytes) { end_ = headroom + bytes; }

  std::size_t unread_bytes() const { return end_ - next_; }
  bool is_used_up() const { return next_ == end_; }
  // As those of `Source`.
  std::size_t read(std::span<char> buffer);
  std::optional<text::Buffer> lend(std::string_view tail, std::size_t bytes);

 private:
  std::shared_ptr<char> memory_;
  std::size_t capacity_ = 0;
  std::size_t begin_ = headroom;
  std::size_t next_ = headroom;
  std::size_t end_ = headroom;
};

/// Uses the memory of blocks again, for new memory costs the system as much as to read into it.
class BlockPool {
 public:
  explicit BlockPool(std::size_t block_bytes) : block_bytes_(block_bytes) {}

  Block take();
  std::size_t blocks_in_use() const;

 private:
  struct Release {
    void operator()(char* memory) const { ::operator delete(memory); }
  };
  struct Store {
    std::mutex mutex;
    std::vector<std::unique_ptr<char, Release>> unused;
    std::size_t made = 0;
  };

  std::size_t block_bytes_;
  std::shared_ptr<Store> store_ = std::make_shared<Store>();
};

}  // namespace pgnlint::input
