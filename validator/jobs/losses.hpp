#pragma once

#include "findings/report.hpp"
#include "jobs/request.hpp"
#include "pipeline/batch.hpp"

namespace pgnlint::jobs {

/// Keeps the first of the findings that cost rows, for no one is shown the others.
class Losses {
 public:
  explicit Losses(bool warnings_fail) : warnings_fail_(warnings_fail) {}

  void count(std::uint64_t games_left_out) { games_left_out_ += games_left_out; }
  void take(const pipeline::Document& document, const std::vector<findings::Report>& reports,
            std::uint64_t games_left_out);
  void tell(std::uint64_t texts_without_games, Omissions& omissions) const;

 private:
  std::string& first_about(findings::Topic topic);

  bool warnings_fail_;
  std::uint64_t games_left_out_ = 0;
  std::uint64_t faults_between_games_ = 0;
  std::string first_in_game_;
  std::string first_between_games_;
  std::string first_in_text_without_game_;
};

}  // namespace pgnlint::jobs
