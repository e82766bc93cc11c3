#include "input/errand.hpp"

namespace pgnlint::input {

void Errand::run(std::unique_lock<std::mutex>& lock) {
  state_ = State::running;
  lock.unlock();
  try {
    work_();
  } catch (...) {
    failure_ = std::current_exception();
  }
  lock.lock();
  state_ = State::over;
  change_.notify_all();
}

void Errand::run() {
  std::unique_lock lock(mutex_);
  if (state_ == State::queued) run(lock);
}

void Errand::give_back() {
  const std::lock_guard lock(mutex_);
  if (state_ == State::queued) state_ = State::given_back;
  change_.notify_all();
}

void Errand::wait() {
  std::unique_lock lock(mutex_);
  change_.wait(lock, [this] { return state_ == State::given_back || state_ == State::over; });
  if (state_ == State::given_back) run(lock);
  if (failure_) std::rethrow_exception(failure_);
}

void Errand::withdraw() {
  std::unique_lock lock(mutex_);
  change_.wait(lock, [this] { return state_ != State::running; });
  state_ = State::over;
}

}  // namespace pgnlint::input
