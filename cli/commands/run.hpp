#pragma once

#include <memory>
#include <optional>

#include "report/report_format.hpp"
#include "runs/run.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"
#include "usage/arguments.hpp"

namespace pgnlint::cli::commands {

/// Tells of a run on standard error.
class ConsoleAudience : public runs::Audience {
 public:
  terminal::Console& console() { return console_; }

 protected:
  explicit ConsoleAudience(terminal::ColorChoice color) : console_(color) {}
  ~ConsoleAudience() = default;

 private:
  void complain(std::string_view message) override { console_.error(message); }
  void report(const pipeline::Document& document, const std::vector<findings::Report>& reports) override;
  void begin_reading(std::optional<std::uint64_t> total_bytes) override { progress_.emplace(console_, total_bytes); }
  void show_progress(const pipeline::Totals& so_far) override { progress_->update(so_far.bytes_read, so_far.games); }
  void hide_progress() override { console_.clear_status(); }

  terminal::Console console_;
  std::optional<terminal::Progress> progress_;
  text::Buffer findings_;
  std::unique_ptr<report::ReportFormat> format_;
};

/// The run of a command line.
class Run : public ConsoleAudience, public runs::Run {
 public:
  /// Throws `Failure` for wrong usage, before anything is read or written.
  explicit Run(const usage::Arguments& arguments);

  using runs::Run::report;
  const usage::Arguments& arguments() const { return arguments_; }
  void summarize(const std::string& outcome) { console().write(summary(outcome)); }

 private:
  const usage::Arguments& arguments_;
};

}  // namespace pgnlint::cli::commands
