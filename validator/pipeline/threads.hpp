#pragma once

#include "input/errand.hpp"
#include "pipeline/batch.hpp"

// The threads and queues of `for_each_batch`. They know no type of result, so they are compiled once.
namespace pgnlint::pipeline {

/// A result on its way to the consumer.
struct QueuedResult {
  std::size_t weight;
  std::function<void(const Batch&)> deliver;
};

using ResultSink = std::function<void(QueuedResult)>;

/// What one worker does.
struct Work {
  std::function<void(std::size_t step, Batch&)> prepare;
  std::function<void(const Batch&, const ResultSink&)> finish;
};

struct Stages {
  /// It has a thread of its own, so decompression runs beside the workers.
  BatchSource read;
  /// Called once by each worker.
  std::function<Work()> make_work;
  /// The odd ones take one batch at a time, in the order of the input.
  std::size_t preparing_steps = 0;
  // These run on the calling thread, in the order of the input, and the results are delivered between them.
  std::function<void(const Batch&)> before_batch;
  std::function<void(const Batch&)> after_batch;
  /// While they run, the workers take its errands before any batch.
  input::Crew* crew = nullptr;
};

void run_on_threads(const Stages& stages, unsigned workers, const std::stop_token& stop);

}  // namespace pgnlint::pipeline
