#include "pipeline/threads.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace pgnlint::pipeline {
namespace {

constexpr std::size_t input_bytes_per_worker = std::size_t{1} << 20U;
constexpr std::size_t least_batch_weight = std::size_t{32} << 10U;
constexpr std::size_t least_parcel_weight = 512;
constexpr std::size_t output_bytes_per_batch = std::size_t{4} << 20U;

class Threads {
 public:
  Threads(const Stages& stages, unsigned workers) : stages_(stages), most_workers_(workers) {
    if (stages.crew != nullptr) *stages.crew = {workers, [this](auto errand) { add_errand(std::move(errand)); }};
  }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() {
    cancel(nullptr);
    reader_ = {};
    workers_.clear();
    if (stages_.crew != nullptr) *stages_.crew = {};
  }

  void run(const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [this] { cancel(nullptr); });
    reader_ = start([this] { read(); });
    try {
      take_output();
    } catch (const input::Cancelled&) {
      cancel(nullptr);  // The consumer may learn of a stop before `on_stop` has set the cause.
      std::rethrow_exception(cause_);
    }
  }

 private:
  void take_output() {
    while (Slot* slot = oldest_slot()) {
      stages_.before_batch(slot->batch);
      for (auto queued_results = next_parcels(*slot); !queued_results.empty(); queued_results = next_parcels(*slot)) {
        for (const QueuedResult& queued_result : queued_results) queued_result.deliver(slot->batch);
      }
      stages_.after_batch(slot->batch);
      retire_oldest_slot();
    }
  }

  struct Slot {
    Batch batch;
    std::vector<QueuedResult> queued_results{};
    std::size_t parcel_bytes = 0;
    std::size_t steps_done = 0;  // Of those that prepare it.
    bool is_taken = false;
    bool is_done = false;

    std::size_t weight() const { return std::max(batch.text.size() + batch.column.bytes, least_batch_weight); }
    bool is_full() const { return parcel_bytes >= output_bytes_per_batch; }
  };
  using Lock = std::unique_lock<std::mutex>;

  template <typename Body>
  std::jthread start(Body body) {
    return std::jthread([this, body] {
      try {
        body();
      } catch (...) {
        cancel(std::current_exception());
      }
    });
  }

  void cancel(const std::exception_ptr& cause) {
    const Lock lock(mutex_);
    if (!cause_) cause_ = cause ? cause : std::make_exception_ptr(input::Cancelled());
    stop_.request_stop();
    for (const auto& errand : std::exchange(errands_, {})) errand->give_back();
    for (auto* condition : {&room_for_input_, &work_waiting_, &room_for_output_, &output_waiting_})
      condition->notify_all();
  }

  template <typename Ready>
  void wait(Lock& lock, std::condition_variable& condition, Ready ready) {
    condition.wait(lock, [&] { return cause_ || ready(); });
    if (cause_) throw input::Cancelled();
  }

  void call_worker() {
    if (workers_.size() < most_workers_) workers_.push_back(start([this] { work(); }));
    work_waiting_.notify_one();
  }

  void add_errand(std::shared_ptr<input::Errand> errand) {
    const Lock lock(mutex_);
    if (cause_) return errand->give_back();
    call_worker();  // First, for if it throws, the errand's owner is gone.
    errands_.push_back(std::move(errand));
    room_for_output_.notify_one();
  }

  void run_errand(Lock& lock) {
    const std::shared_ptr<input::Errand> errand = std::move(errands_.front());
    errands_.pop_front();
    pass_on_call();
    lock.unlock();
    errand->run();
    lock.lock();
  }

  void pass_on_call() {
    if (!errands_.empty() || slot_to_work_on() != nullptr) work_waiting_.notify_one();
  }

  void read() {
    const auto queue = [this](Batch& batch) {
      Lock lock(mutex_);
      wait(lock, room_for_input_, [&] { return input_bytes_ < input_bytes_per_worker * (most_workers_ + 1); });
      input_bytes_ += slots_.emplace_back(Slot{std::move(batch)}).weight();
      call_worker();
    };
    stages_.read(queue, stop_.get_token());
    const Lock lock(mutex_);
    is_input_over_ = true;
    output_waiting_.notify_one();
  }

  /// The oldest, so that the consumer never waits for a batch that no worker is free to take.
  Slot* slot_to_work_on() {
    std::size_t steps_of_last = stages_.preparing_steps + 1;
    for (Slot& slot : slots_) {
      const bool is_its_turn = slot.steps_done % 2 == 0 || steps_of_last > slot.steps_done;
      if (!slot.is_taken && is_its_turn) return &slot;
      steps_of_last = slot.steps_done;
    }
    return nullptr;
  }

  // A batch that must wait for its turn is put aside, for a worker that slept would leave its core idle.
  void work() {
    const Work work = stages_.make_work();
    Lock lock(mutex_);
    for (;;) {
      Slot* slot = nullptr;
      wait(lock, work_waiting_, [&] { return !errands_.empty() || (slot = slot_to_work_on()) != nullptr; });
      if (slot == nullptr) {
        run_errand(lock);
        continue;
      }
      slot->is_taken = true;
      const std::size_t step = slot->steps_done;
      pass_on_call();
      lock.unlock();
      if (step < stages_.preparing_steps) {
        work.prepare(step, slot->batch);
        lock.lock();
        slot->is_taken = false;
        ++slot->steps_done;
      } else {
        work.finish(slot->batch, [&](QueuedResult queued_result) { add_parcel(*slot, std::move(queued_result)); });
        lock.lock();
        slot->is_done = true;
        if (slot == &slots_.front()) output_waiting_.notify_one();
      }
    }
  }

  void add_parcel(Slot& slot, QueuedResult queued_result) {
    Lock lock(mutex_);
    while (slot.is_full()) {
      wait(lock, room_for_output_, [&] { return !slot.is_full() || !errands_.empty(); });
      if (slot.is_full()) run_errand(lock);  // The consumer may be waiting for it.
    }
    if (cause_) throw input::Cancelled();
    slot.parcel_bytes += std::max(queued_result.weight, least_parcel_weight);
    slot.queued_results.push_back(std::move(queued_result));
    if (slot.is_full()) output_waiting_.notify_one();
  }

  // The last stage sleeps until a slot is done or full, for each wake-up takes a core from a worker.
  Slot* oldest_slot() {
    Lock lock(mutex_);
    wait(lock, output_waiting_,
         [&] { return slots_.empty() ? is_input_over_ : slots_.front().is_done || slots_.front().is_full(); });
    return slots_.empty() ? nullptr : &slots_.front();
  }

  /// Empty when the slot has no more.
  std::vector<QueuedResult> next_parcels(Slot& slot) {
    Lock lock(mutex_);
    wait(lock, output_waiting_, [&] { return slot.is_done || slot.is_full(); });
    if (slot.is_full()) room_for_output_.notify_all();
    slot.parcel_bytes = 0;
    return std::exchange(slot.queued_results, {});
  }

  void retire_oldest_slot() {
    const Lock lock(mutex_);
    input_bytes_ -= slots_.front().weight();
    slots_.pop_front();
    if (input_bytes_ <= input_bytes_per_worker * most_workers_) room_for_input_.notify_one();
  }

  const Stages& stages_;
  std::size_t most_workers_;
  std::mutex mutex_;
  std::condition_variable room_for_input_, work_waiting_, room_for_output_, output_waiting_;
  std::deque<Slot> slots_;  // In the order of the input. A deque never moves them.
  std::deque<std::shared_ptr<input::Errand>> errands_;
  std::size_t input_bytes_ = 0;
  bool is_input_over_ = false;
  std::exception_ptr cause_;
  std::stop_source stop_;
  std::vector<std::jthread> workers_;
  std::jthread reader_;
};

}  // namespace

void run_on_threads(const Stages& stages, unsigned workers, const std::stop_token& stop) {
  Threads(stages, workers).run(stop);
}

}  // namespace pgnlint::pipeline
