#pragma once

#include <unistd.h>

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

  Reading(Run run, CallSite site)
      : site_(std::move(site)),
        feed_(std::make_unique<Feed>(
            [this, run = std::move(run)](const auto& put, const auto& stop) { omissions_ = run(put, stop); })) {}
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;
  ~Reading() {
    // A fork has none of the threads, so it could never join them.
    if (is_in_fork()) std::ignore = feed_.release();
    const Unlocked unlocked;
    feed_.reset();
  }

  /// Nothing at the end, which is when it warns of what was left out. `throw_if_called_off` may end the wait.
  std::optional<Item> next(const std::function<void()>& throw_if_called_off = [] {}) {
    if (is_in_fork()) throw std::logic_error("this stream was begun before a fork: open the rows again in the worker");
    const Unlocked unlocked;
    do {
      throw_if_called_off();
      if (Clock::now() < next_look_) continue;
      run_signal_handlers();
      next_look_ = Clock::now() + patience;
    } while (!feed_->is_ready_within(patience));
    std::optional<Item> item = feed_->take();
    if (!item) warn_of(std::exchange(omissions_, {}), site_);
    return item;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds patience{50};

  bool is_in_fork() const { return ::getpid() != process_; }

  CallSite site_;
  pid_t process_ = ::getpid();
  Clock::time_point next_look_ = Clock::now() + patience;
  jobs::Omissions omissions_;  // The feed's thread sets them before it ends.
  std::unique_ptr<Feed> feed_;
};

}  // namespace pgnlint::python
