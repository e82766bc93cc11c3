#pragma once

#include <unistd.h>

#include <exception>
#include <list>
#include <tuple>
#include <utility>

#include "native/interpreter.hpp"
#include "pipeline/feed.hpp"

namespace pgnlint::python {

/// Stands in for the feed of a run that is too small for a thread. It does all of it at once.
template <typename Item>
class FinishedFeed {
 public:
  explicit FinishedFeed(const typename pipeline::Feed<Item>::Run& run) {
    const Unlocked unlocked;
    try {
      run([this](Item item) { items_.push_back(std::move(item)); }, {});
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  std::optional<Item> take() {
    if (items_.empty() && failure_) std::rethrow_exception(failure_);
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

 private:
  std::list<Item> items_;
  std::exception_ptr failure_;
};

/// One run, as Python waits for it: without the lock, and open to Ctrl-C.
template <typename Item>
class Reading {
 public:
  using Feed = pipeline::Feed<Item>;
  using Run = std::function<jobs::Omissions(const typename Feed::Put&, const std::stop_token&)>;

  Reading(Run run, CallSite site, bool is_small = false) : site_(std::move(site)) {
    auto noting = [this, run = std::move(run)](const auto& put, const auto& stop) { omissions_ = run(put, stop); };
    if (is_small) {
      finished_.emplace(std::move(noting));
    } else {
      feed_ = std::make_unique<Feed>(std::move(noting));
    }
  }
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;
  ~Reading() {
    if (!feed_) return;
    // A fork has none of the threads, so it could never join them.
    if (is_in_fork()) std::ignore = feed_.release();
    const Unlocked unlocked;
    feed_.reset();
  }

  /// Nothing at the end, which is when it warns of what was left out. `throw_if_called_off` may end the wait.
  std::optional<Item> next(const std::function<void()>& throw_if_called_off = [] {}) {
    std::optional<Item> item = finished_ ? finished_->take() : wait_for_item(throw_if_called_off);
    if (!item) warn_of(std::exchange(omissions_, {}), site_);
    return item;
  }

 private:
  std::optional<Item> wait_for_item(const std::function<void()>& throw_if_called_off) {
    if (is_in_fork())
      throw std::runtime_error("this stream was begun before a fork: open the rows again in the worker");
    const Unlocked unlocked;
    do {
      throw_if_called_off();
      if (Clock::now() < next_look_) continue;
      run_signal_handlers();
      next_look_ = Clock::now() + patience;
    } while (!feed_->is_ready_within(patience));
    return feed_->take();
  }

  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds patience{50};

  bool is_in_fork() const { return ::getpid() != process_; }

  CallSite site_;
  pid_t process_ = ::getpid();
  Clock::time_point next_look_ = Clock::now() + patience;
  jobs::Omissions omissions_;  // The feed's thread sets them before it ends.
  std::unique_ptr<Feed> feed_;
  std::optional<FinishedFeed<Item>> finished_;
};

}  // namespace pgnlint::python
