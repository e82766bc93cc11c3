#pragma once

#include "embedded/host.hpp"
#include "embedded/snippet.hpp"

namespace pgnlint::embedded {

/// What stands between two literal marks.
class MarkScanner final : public Scanner {
 public:
  /// The marks must outlive it.
  explicit MarkScanner(const std::vector<Marks>& pairs, bool is_in_markdown = false)
      : pairs_(pairs), is_in_markdown_(is_in_markdown) {}

  std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Snippet>& snippets) override;

 private:
  const std::vector<Marks>& pairs_;
  bool is_in_markdown_;
};

}  // namespace pgnlint::embedded
