#pragma once

#include <condition_variable>
#include <mutex>

#include "stream/batch.hpp"

namespace pgnlint::stream {

/// Tells how many games of its document come before a batch.
class GameCounter {
 public:
  explicit GameCounter(unsigned workers) : is_shared_(workers > 1) {}

  /// Then each worker must count its games before it does anything else, for the others wait for that.
  bool is_shared() const { return is_shared_; }
  /// Only if it is not shared.
  std::uint64_t games_before(const Batch& batch) const { return batch.is_first ? 0 : games_; }

  /// Call it once for every batch. It waits for the earlier ones, and returns the games before this one.
  std::uint64_t add(const Batch& batch, std::uint64_t games) {
    std::unique_lock lock(mutex_);
    turn_.wait(lock, [&] { return batch.index == next_batch_; });
    const std::uint64_t before = games_before(batch);
    games_ = before + games;
    ++next_batch_;
    turn_.notify_all();
    return before;
  }

 private:
  bool is_shared_;
  std::mutex mutex_;
  std::condition_variable turn_;
  std::uint64_t next_batch_ = 0;
  std::uint64_t games_ = 0;
};

}  // namespace pgnlint::stream
