#pragma once

#include "config/baseline.hpp"
#include "config/policy.hpp"
#include "input/file.hpp"

namespace pgnlint::cli::server {

/// What the pgnlint.toml nearest to a folder says, with its baseline.
class Project {
 public:
  explicit Project(input::Path folder) : folder_(std::move(folder)) { read(); }

  /// Reads those files again if one has come, gone or changed. Returns whether it did.
  bool refresh();

  const config::Policy& policy() const { return policy_; }
  const std::optional<config::Baseline>& baseline() const { return baseline_; }
  /// Why one of the files is not obeyed.
  const std::optional<std::string>& trouble() const { return trouble_; }
  bool is_sound() const { return !trouble_; }

 private:
  struct Stamps {
    std::optional<input::Stamp> config{};
    std::optional<input::Stamp> baseline{};

    bool operator==(const Stamps&) const = default;
  };

  Stamps stamps_now() const;
  void read();

  input::Path folder_;
  config::Policy policy_{{}, {}};
  std::optional<config::Baseline> baseline_;
  Stamps stamps_;
  std::optional<std::string> trouble_;
};

}  // namespace pgnlint::cli::server
