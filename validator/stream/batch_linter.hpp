#pragma once

#include "lint/linter.hpp"
#include "stream/batch.hpp"
#include "table/rows.hpp"

namespace pgnlint::cli {

/// May move from the chunk.
using ChunkSink = std::function<void(Chunk&)>;

/// Lints the sections of one batch after another, on one thread. A command adds what it wants of each game.
class Worker {
 public:
  explicit Worker(ReportDetail detail) : detail_(detail) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  virtual ~Worker() = default;

  void process(const Batch& batch, const ChunkSink& sink);

 protected:
  virtual void on_batch() {}
  /// Returns whether to report it.
  virtual bool on_fault(const findings::Fault& /*fault*/) { return true; }
  /// Also for what stands between games.
  virtual void on_section(const lint::JudgedGame& /*game*/) {}
  virtual void on_skipped(std::string_view /*text*/) {}

  const Document& document() const { return *batch_->document; }
  Chunk& chunk() { return chunk_; }
  /// Within the batch.
  std::uint64_t game_number() const { return games_; }
  std::uint64_t line_at(std::uint32_t section_offset) {
    return locator_->move_to(section_start_ + section_offset).line;
  }

  void hand_on_if_full() {
    if (chunk_.weight() >= full_weight) [[unlikely]]
      hand_on();
  }

 private:
  static constexpr std::size_t full_weight = std::size_t{256} << 10U;

  void report(const findings::Fault& fault, const lint::JudgedGame* game);
  void report_about_file(const findings::Fault& fault);
  void lint_sections();
  void hand_on();

  ReportDetail detail_;
  lint::Linter linter_;
  Chunk chunk_;
  const Batch* batch_ = nullptr;
  const ChunkSink* sink_ = nullptr;
  std::optional<text::Locator> locator_;
  std::size_t section_start_ = 0;
  std::uint64_t games_ = 0;
};

}  // namespace pgnlint::cli
