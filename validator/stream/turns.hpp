#pragma once

#include <condition_variable>
#include <mutex>

#include "collection/ledger.hpp"
#include "stream/batch.hpp"

// What the workers of a run share. Each batch must come by once, even one whose work has failed, for all later ones
// wait for it.
namespace pgnlint::stream {

/// Lets the batches through one at a time, in their order.
class Turnstile {
 public:
  template <typename Action>
  void pass(const Batch& batch, Action action) {
    std::unique_lock lock(mutex_);
    turn_.wait(lock, [&] { return batch.index == next_batch_; });
    ++next_batch_;
    turn_.notify_all();  // The next one wakes once the lock is free, whether or not the action throws.
    action();
  }

 private:
  std::mutex mutex_;
  std::condition_variable turn_;
  std::uint64_t next_batch_ = 0;
};

/// Tells how many games of its document come before a batch.
class GameCounter {
 public:
  /// Only where no other worker runs.
  std::uint64_t games_before(const Batch& batch) const { return batch.is_first ? 0 : games_; }

  /// Waits for the earlier batches, and returns the games before this one.
  std::uint64_t add(const Batch& batch, std::uint64_t games) {
    std::uint64_t before = 0;
    turnstile_.pass(batch, [&] {
      before = games_before(batch);
      games_ = before + games;
    });
    return before;
  }

 private:
  Turnstile turnstile_;
  std::uint64_t games_ = 0;
};

class SharedLedger {
 public:
  /// Waits for the earlier batches, and adds the matches of this one.
  void enter(const Batch& batch, const collection::Sketches& sketches, std::vector<collection::Match>& matches) {
    turnstile_.pass(batch, [&] {
      if (batch.is_first) ledger_.begin_file(batch.document->name);
      ledger_.enter(sketches, matches);
    });
  }

 private:
  Turnstile turnstile_;
  collection::Ledger ledger_;
};

struct Turns {
  bool has_several_workers = false;
  GameCounter* counter = nullptr;  // Without one, games count from their batch's start.
  SharedLedger* ledger = nullptr;  // Without one, games are not compared.
};

}  // namespace pgnlint::stream
