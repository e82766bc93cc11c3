#pragma once

#include "embedded/host.hpp"
#include "embedded/snippet.hpp"

namespace pgnlint::embedded {

/// The fenced blocks that are labelled `pgn`, `fen` or `epd`, and what stands between marks outside them. It needs the
/// whole text.
class MarkdownScanner final : public Scanner {
 public:
  /// The marks must outlive it.
  MarkdownScanner(const std::vector<Marks>& pairs, bool is_mdx) : pairs_(pairs), is_mdx_(is_mdx) {}

  std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Snippet>& snippets) override;

 private:
  const std::vector<Marks>& pairs_;
  bool is_mdx_;
};

}  // namespace pgnlint::embedded
