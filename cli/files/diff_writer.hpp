#pragma once

#include <deque>
#include <optional>

#include "output/output.hpp"

namespace pgnlint::cli::files {

/// Streams one file's changes as a unified diff that `git apply` takes.
class DiffWriter {
 public:
  DiffWriter(output::Output& out, std::string name) : out_(out), name_(std::move(name)) {}

  /// The file's bytes, in order, in pieces of any size.
  void keep(std::string_view text);
  void change(std::string_view before, std::string_view after);
  void finish();

 private:
  void compare_lines(std::string_view before, std::string_view after);
  void add_same(std::string_view line);
  void add_changed(char sign, std::string_view line);
  void add_to_hunk(char sign, std::string_view line);
  void end_hunk();
  void write(std::string_view text);

  output::Output& out_;
  std::string name_;
  std::string before_;  // Lines that are not yet compared.
  std::string after_;
  std::deque<std::string> same_lines_;  // Since the last change, as far as they may be needed as context.
  std::string hunk_;
  std::optional<input::File> hunk_overflow_;  // A hunk's size comes before its lines, and it may be a whole file.
  std::uint64_t old_lines_ = 0;               // Before the hunk.
  std::uint64_t new_lines_ = 0;
  std::uint64_t hunk_old_lines_ = 0;
  std::uint64_t hunk_new_lines_ = 0;
  bool has_header_ = false;
};

}  // namespace pgnlint::cli::files
