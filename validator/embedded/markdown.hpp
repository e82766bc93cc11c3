#pragma once

#include "embedded/host.hpp"
#include "embedded/piece.hpp"

namespace pgnlint::embedded {

/// The fenced blocks that are labelled `pgn`, `fen` or `epd`, and what stands between marks outside them. It needs the
/// whole text.
class MarkdownScanner final : public Scanner {
 public:
  /// The marks must outlive it.
  explicit MarkdownScanner(const std::vector<Marks>& pairs) : pairs_(pairs) {}

  std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Piece>& pieces) override;

 private:
  const std::vector<Marks>& pairs_;
};

}  // namespace pgnlint::embedded
