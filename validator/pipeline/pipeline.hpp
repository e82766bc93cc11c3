#pragma once

#include <memory>

#include "pipeline/threads.hpp"

namespace pgnlint::pipeline {

/// Where a job puts its result. A batch may give far more than fits in memory, so the result can leave in parts.
template <typename Result>
class Outbox {
 public:
  Result& result() { return result_; }

  /// Hands on the result so far, which is then empty.
  void hand_on() {
    send_(result_);
    result_.clear();
  }

  /// `send` may move from the result. If it does not, the result's memory is used again.
  void send_to(std::function<void(Result&)> send) { send_ = std::move(send); }

 private:
  Result result_{};
  std::function<void(Result&)> send_;
};

/// Runs a copy of `job` on each worker, and gives the results to `in_order` on the calling thread, in the order of the
/// input. Memory stays bounded however slow that is. One worker starts no thread. An exception in any stage ends the
/// run, and comes out here; `stop` ends it with `Cancelled`.
///
/// A job may first prepare each batch in an even count of steps. The odd ones get the batches one at a time and in
/// order, so that they can carry something from each to the next.
///
///     Job          void operator()(const Batch&, Outbox<Job::Result>&)
///                  std::size_t preparing_steps() const; void prepare(std::size_t step, Batch&)
///     Job::Result  std::size_t weight() const, roughly its memory; void clear()
///     Consumer     void begin(const Batch&); void take(const Batch&, Job::Result&); void end(const Batch&)
template <typename Job, typename Consumer>
void for_each_batch(const BatchSource& read, unsigned workers, const Job& job, Consumer& in_order,
                    const std::stop_token& stop = {}, input::Crew* crew = nullptr) {
  using Result = typename Job::Result;
  struct Worker {
    Job job;
    Outbox<Result> outbox{};

    void work_on(const Batch& batch, std::function<void(Result&)> send) {
      outbox.send_to(std::move(send));
      job(batch, outbox);
      outbox.hand_on();
    }
  };

  if (workers <= 1) {
    Worker worker{job};
    const auto pass_through = [&](Batch& batch) {
      for (std::size_t step = 0; step < job.preparing_steps(); ++step) worker.job.prepare(step, batch);
      in_order.begin(batch);
      worker.work_on(batch, [&](Result& result) { in_order.take(batch, result); });
      in_order.end(batch);
    };
    return read(pass_through, stop);
  }
  const auto wrap = [&in_order](Result& result) {
    const auto kept = std::make_shared<Result>(std::move(result));
    return QueuedResult{kept->weight(), [&in_order, kept](const Batch& batch) { in_order.take(batch, *kept); }};
  };
  const auto make_work = [&]() -> Work {
    const auto worker = std::make_shared<Worker>(Worker{job});
    return {[worker](std::size_t step, Batch& batch) { worker->job.prepare(step, batch); },
            [&wrap, worker](const Batch& batch, const ResultSink& send) {
              worker->work_on(batch, [&](Result& result) { send(wrap(result)); });
            }};
  };
  run_on_threads({.read = read,
                  .make_work = make_work,
                  .preparing_steps = job.preparing_steps(),
                  .before_batch = [&](const Batch& batch) { in_order.begin(batch); },
                  .after_batch = [&](const Batch& batch) { in_order.end(batch); },
                  .crew = crew},
                 workers, stop);
}

}  // namespace pgnlint::pipeline
