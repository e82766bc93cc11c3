#include <gtest/gtest.h>

#include <array>
#include <numeric>
#include <utility>

#include "pipeline/pipeline.hpp"

namespace pgnlint::pipeline {
namespace {

struct Numbers {
  std::vector<std::size_t> values{};
  std::size_t weight() const { return values.size() << 20U; }  // Heavy, so that the queues fill.
  void clear() { values.clear(); }
};

/// Knows nothing of chess: gives the numbers from a batch's `begin` to its `end`, one in each part.
struct CountingJob {
  using Result = Numbers;
  std::function<void()> on_batch = [] {};
  std::shared_ptr<std::array<std::size_t, 4>> ends = std::make_shared<std::array<std::size_t, 4>>();  // By step.

  static std::size_t preparing_steps() { return 4; }
  void prepare(std::size_t step, const Batch& batch) const {
    if (step % 2 == 0) return;
    EXPECT_EQ(std::exchange((*ends)[step], batch.end), batch.begin);
  }

  void operator()(const Batch& batch, Outbox<Numbers>& outbox) const {
    on_batch();
    for (std::size_t number = batch.begin; number < batch.end; ++number) {
      outbox.result().values.push_back(number);
      if (number + 1 < batch.end) outbox.hand_on();
    }
  }
};

struct Collector {
  std::function<void()> on_take = [] {};
  std::vector<std::size_t> values{};
  std::size_t misplaced = 0;

  void begin(const Batch& batch) { misplaced += values.size() == batch.begin ? 0U : 1U; }
  void take(const Batch& /*batch*/, const Numbers& part) {
    on_take();
    values.insert(values.end(), part.values.begin(), part.values.end());
  }
  void end(const Batch& batch) { misplaced += values.size() == batch.end ? 0U : 1U; }
};

/// Batches of 0 to 10 numbers, until `goes_on` says no.
BatchSource batches_while(const std::function<bool(std::size_t)>& goes_on) {
  return [goes_on](const BatchSink& sink, const std::stop_token& /*stop*/) {
    for (std::size_t count = 0, begin = 0; goes_on(begin); begin += count++ % 11) {
      Batch batch{.begin = begin, .end = begin + count % 11};
      sink(batch);
    }
  };
}

TEST(Pipeline, GivesEveryPartOfAnyResultInOrder) {
  std::vector<std::size_t> expected(std::size_t{55} * 20);
  std::iota(expected.begin(), expected.end(), 0);
  for (const unsigned workers : {1U, 2U, 7U}) {
    Collector collector;
    for_each_batch(batches_while([&](std::size_t begin) { return begin < expected.size(); }), workers, CountingJob(),
                   collector);
    EXPECT_EQ(collector.values, expected) << workers;
    EXPECT_EQ(collector.misplaced, 0U) << workers;
  }
}

TEST(Pipeline, AnExceptionInAnyStageEndsAnEndlessRun) {
  enum class Stage { read, work, take };
  for (const Stage failing : {Stage::read, Stage::work, Stage::take}) {
    const auto pass = [failing](Stage stage) {
      if (stage == failing) throw std::range_error("stage");
      return true;
    };
    const BatchSource endless = batches_while([&](std::size_t begin) { return begin == 0 || pass(Stage::read); });
    for (const unsigned workers : {1U, 3U}) {
      Collector collector{[&] { pass(Stage::take); }};
      EXPECT_THROW(for_each_batch(endless, workers, CountingJob{[&] { pass(Stage::work); }}, collector),
                   std::range_error);
    }
  }
}

struct Doubling {
  std::size_t number = 0;
  void run() {
    if (number == 500) throw std::range_error("errand");
    number *= 2;
  }
};

TEST(Pipeline, WorkersRunErrandsWhileTheirResultsWait) {
  for (const unsigned workers : {1U, 2U, 7U}) {
    input::Crew crew;
    const auto doubled = [&](std::size_t number) {
      return input::Delegated<Doubling>(crew, {number}).finished().number;
    };
    const BatchSource endless = batches_while([&](std::size_t /*begin*/) { return doubled(1) == 2; });
    std::size_t taken = 0;
    Collector collector{[&] {
      EXPECT_EQ(doubled(taken), 2 * taken);
      ++taken;
    }};
    EXPECT_THROW(for_each_batch(endless, workers, CountingJob(), collector, {}, &crew), std::range_error);
    EXPECT_EQ(taken, 500U) << workers;
    EXPECT_EQ(doubled(3), 6U) << "with the workers gone";
  }
}

TEST(Pipeline, TheConsumerMayBeTheFirstToLearnOfAStop) {
  const BatchSource endless = batches_while([](std::size_t /*begin*/) { return true; });
  Collector collector{[] { throw input::Cancelled(); }};
  EXPECT_THROW(for_each_batch(endless, 3, CountingJob{[] {}}, collector), input::Cancelled);
}

}  // namespace
}  // namespace pgnlint::pipeline
