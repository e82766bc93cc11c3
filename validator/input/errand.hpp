#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>

namespace pgnlint::input {

/// Work that the one thread which reads or writes hands to a run's workers, such as to unpack a frame.
class Errand {
 public:
  explicit Errand(std::function<void()> work) : work_(std::move(work)) {}

  // For the workers. Each errand gets one of these.
  void run();
  void give_back();

  /// Does one that was given back. Throws what the work has thrown.
  void wait();
  /// The work does not start after this, and is not under way.
  void withdraw();

 private:
  enum class State : std::uint8_t { queued, given_back, running, over };

  void run(std::unique_lock<std::mutex>& lock);

  std::function<void()> work_;
  std::mutex mutex_;
  std::condition_variable change_;
  State state_ = State::queued;
  std::exception_ptr failure_;
};

/// The workers of a run, while it has several. Only the pipeline changes it, and not while they work.
struct Crew {
  unsigned size = 0;
  std::function<void(std::shared_ptr<Errand>)> take{};
};

/// A piece of work with all that it uses. `Job` has `void run()`. Without workers, `finished` does it.
template <typename Job>
class Delegated {
 public:
  Delegated(const Crew& crew, Job job) : job_(std::move(job)) {
    crew.size > 0 ? crew.take(errand_) : errand_->give_back();
  }
  Delegated(const Delegated&) = delete;
  Delegated& operator=(const Delegated&) = delete;
  ~Delegated() { errand_->withdraw(); }

  Job& finished() {
    errand_->wait();
    return job_;
  }
  /// It may not have been done.
  Job& withdrawn() {
    errand_->withdraw();
    return job_;
  }

 private:
  Job job_;
  std::shared_ptr<Errand> errand_ = std::make_shared<Errand>([this] { job_.run(); });
};

}  // namespace pgnlint::input
