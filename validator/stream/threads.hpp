#pragma once

#include "stream/batch_linter.hpp"

namespace pgnlint::cli {

/// The three stages of a run.
struct Stages {
  /// Hands on every batch. It has a thread of its own, so decompression runs beside the workers.
  std::function<void(const BatchSink&)> read;
  std::function<std::unique_ptr<Worker>()> make_worker;
  // These run on the calling thread, in the order of the input.
  std::function<void(const Batch&)> before_batch;
  std::function<void(const Batch&, Chunk&)> take_chunk;
  std::function<void(const Batch&)> after_batch;
};

/// Memory stays bounded however slow the last stage is. With one worker no thread is started.
/// An exception in any stage ends the run, and comes out here.
void run_pipeline(const Stages& stages, unsigned workers);

}  // namespace pgnlint::cli
