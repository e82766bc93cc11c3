#include "stream/threads.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace pgnlint::cli {
namespace {

constexpr std::size_t input_bytes_per_worker = std::size_t{1} << 20U;
constexpr std::size_t least_batch_weight = std::size_t{32} << 10U;
constexpr std::size_t output_bytes_per_batch = std::size_t{4} << 20U;

class Cancelled : public std::exception {};

class Pipeline {
 public:
  Pipeline(const Stages& stages, unsigned workers) : stages_(stages), most_workers_(workers) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline() { cancel(nullptr); }

  void run() {
    reader_ = start([this] { read(); });
    try {
      take_output();
    } catch (const Cancelled&) {
      std::rethrow_exception(cause_);
    }
  }

 private:
  void take_output() {
    while (Task* task = oldest_task()) {
      stages_.before_batch(task->batch);
      for (auto chunks = next_chunks(*task); !chunks.empty(); chunks = next_chunks(*task)) {
        for (Chunk& chunk : chunks) stages_.take_chunk(task->batch, chunk);
      }
      stages_.after_batch(task->batch);
      retire_oldest_task();
    }
  }

  struct Task {
    Batch batch;
    std::vector<Chunk> chunks{};
    std::size_t chunk_bytes = 0;
    bool is_done = false;

    std::size_t weight() const { return std::max(batch.text.size(), least_batch_weight); }
    bool is_full() const { return chunk_bytes >= output_bytes_per_batch; }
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
    if (!cause_) cause_ = cause ? cause : std::make_exception_ptr(Cancelled());
    for (auto* condition : {&room_for_input_, &work_waiting_, &room_for_output_, &output_waiting_})
      condition->notify_all();
  }

  template <typename Ready>
  void wait(Lock& lock, std::condition_variable& condition, Ready ready) {
    condition.wait(lock, [&] { return cause_ || ready(); });
    if (cause_) throw Cancelled();
  }

  void read() {
    stages_.read([this](Batch& batch) {
      Lock lock(mutex_);
      wait(lock, room_for_input_, [&] { return input_bytes_ < input_bytes_per_worker * (most_workers_ + 1); });
      input_bytes_ += tasks_.emplace_back(Task{std::move(batch)}).weight();
      if (workers_.size() < most_workers_) workers_.push_back(start([this] { work(); }));
      work_waiting_.notify_one();
    });
    const Lock lock(mutex_);
    is_input_over_ = true;
    work_waiting_.notify_all();
    output_waiting_.notify_one();
  }

  void work() {
    const std::unique_ptr<Worker> worker = stages_.make_worker();
    Lock lock(mutex_);
    for (;;) {
      wait(lock, work_waiting_, [&] { return started_ < tasks_.size() || is_input_over_; });
      if (started_ == tasks_.size()) return;
      Task& task = tasks_[started_++];
      lock.unlock();
      worker->process(task.batch, [&](Chunk& chunk) { add_chunk(task, chunk); });
      lock.lock();
      task.is_done = true;
      if (&task == &tasks_.front()) output_waiting_.notify_one();
    }
  }

  void add_chunk(Task& task, Chunk& chunk) {
    Lock lock(mutex_);
    wait(lock, room_for_output_, [&] { return !task.is_full(); });
    task.chunk_bytes += chunk.weight();
    task.chunks.push_back(std::move(chunk));
    if (task.is_full()) output_waiting_.notify_one();
  }

  // The last stage sleeps until a task is done or full, for each wake-up takes a core from a worker.
  Task* oldest_task() {
    Lock lock(mutex_);
    wait(lock, output_waiting_,
         [&] { return tasks_.empty() ? is_input_over_ : tasks_.front().is_done || tasks_.front().is_full(); });
    return tasks_.empty() ? nullptr : &tasks_.front();
  }

  /// Empty when the task has no more.
  std::vector<Chunk> next_chunks(Task& task) {
    Lock lock(mutex_);
    wait(lock, output_waiting_, [&] { return task.is_done || task.is_full(); });
    if (task.is_full()) room_for_output_.notify_all();
    task.chunk_bytes = 0;
    return std::exchange(task.chunks, {});
  }

  void retire_oldest_task() {
    const Lock lock(mutex_);
    input_bytes_ -= tasks_.front().weight();
    tasks_.pop_front();
    --started_;
    if (input_bytes_ <= input_bytes_per_worker * most_workers_) room_for_input_.notify_one();
  }

  const Stages& stages_;
  std::size_t most_workers_;
  std::mutex mutex_;
  std::condition_variable room_for_input_, work_waiting_, room_for_output_, output_waiting_;
  std::deque<Task> tasks_;  // In the order of the input. A deque never moves them.
  std::size_t started_ = 0;
  std::size_t input_bytes_ = 0;
  bool is_input_over_ = false;
  std::exception_ptr cause_;
  // Last, so that they are joined first; the reader before the workers, which it starts.
  std::vector<std::jthread> workers_;
  std::jthread reader_;
};

}  // namespace

void run_pipeline(const Stages& stages, unsigned workers) {
  if (workers > 1) return Pipeline(stages, workers).run();
  const std::unique_ptr<Worker> worker = stages.make_worker();
  stages.read([&](Batch& batch) {
    stages.before_batch(batch);
    worker->process(batch, [&](Chunk& chunk) { stages.take_chunk(batch, chunk); });
    stages.after_batch(batch);
  });
}

}  // namespace pgnlint::cli
