#pragma once

#include <unistd.h>

#include <exception>
#include <list>
#include <tuple>
#include <utility>

#include "native/interpreter.hpp"
#include "pipeline/feed.hpp"

namespace pgnlint::python {

/// One run, as Python waits for it: without the lock, and open to Ctrl-C.
template <typename Item>
class Reading {
 public:
  using Feed = pipeline::Feed<Item>;
  using Run = std::function<jobs::Omissions(const typename Feed::Put&, const std::stop_token&)>;

  /// A small run starts no thread: the first `next` does all of it.
  Reading(Run run, CallSite site, bool is_small = false) : site_(std::move(site)) {
    if (is_small) {
      small_run_ = std::move(run);
    } else {
      feed_ = std::make_unique<Feed>(
          [this, run = std::move(run)](const auto& put, const auto& stop) { omissions_ = run(put, stop); });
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
    std::optional<Item> item = feed_ ? wait_for_item(throw_if_called_off) : take_small_item();
    if (!item) warn_of(std::exchange(omissions_, {.is_whole = omissions_.is_whole}), site_);
    return item;
  }

  /// After the end.
  bool is_whole() const { return omissions_.is_whole; }

 private:
  std::optional<Item> take_small_item() {
    if (small_run_) {
      const Unlocked unlocked;
      try {
        omissions_ = std::exchange(small_run_, {})([this](Item item) { small_items_.push_back(std::move(item)); }, {});
      } catch (...) {
        small_failure_ = std::current_exception();
      }
    }
    if (small_items_.empty() && small_failure_) std::rethrow_exception(small_failure_);
    if (small_items_.empty()) return std::nullopt;
    Item item = std::move(small_items_.front());
    small_items_.pop_front();
    return item;
  }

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
  Run small_run_;
  std::list<Item> small_items_;
  std::exception_ptr small_failure_;
};

}  // namespace pgnlint::python
