#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "input/file.hpp"

namespace pgnlint::pipeline {

/// Lets a reader take the results of a run one by one. The run has a thread of its own, stays a little ahead, and ends
/// with the feed.
template <typename Item>
class Feed {
 public:
  /// Throws `Cancelled` once the reader is gone.
  using Put = std::function<void(Item)>;
  using Run = std::function<void(const Put&, const std::stop_token&)>;

  explicit Feed(Run run) : thread_([this, run = std::move(run)](const std::stop_token& stop) { produce(run, stop); }) {}

  /// Whether `take` would return at once, now or within that time.
  bool is_ready_within(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    return change_.wait_for(lock, patience, [this] { return is_ready(); });
  }

  /// Nothing at the end. What ended the run early is thrown here, after the items before it.
  std::optional<Item> take() {
    std::unique_lock lock(mutex_);
    change_.wait(lock, [this] { return is_ready(); });
    if (items_.empty() && failure_) std::rethrow_exception(failure_);
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    change_.notify_all();
    return item;
  }

 private:
  static constexpr std::size_t most_items = 2;

  bool is_ready() const { return !items_.empty() || is_over_; }

  void produce(const Run& run, const std::stop_token& stop) {
    const auto put = [&](Item item) {
      std::unique_lock lock(mutex_);
      if (!change_.wait(lock, stop, [this] { return items_.size() < most_items; })) throw input::Cancelled();
      items_.push_back(std::move(item));
      change_.notify_all();
    };
    std::exception_ptr failure;
    try {
      run(put, stop);
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    failure_ = failure;
    is_over_ = true;
    change_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable_any change_;
  std::deque<Item> items_;
  std::exception_ptr failure_;
  bool is_over_ = false;
  std::jthread thread_;  // Last, so that it is stopped and joined first.
};

}  // namespace pgnlint::pipeline
