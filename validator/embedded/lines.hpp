#pragma once

#include "embedded/snippet.hpp"

namespace pgnlint::embedded {

/// Each line, but for empty ones and those that start with `#`, `%`, `;` or `//`.
class LineScanner final : public Scanner {
 public:
  std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Snippet>& snippets) override;
};

/// Without its line end.
std::string_view line_at(std::string_view text, std::size_t offset);
/// Where the line after the one at `offset` starts.
std::size_t next_line(std::string_view text, std::size_t offset);

}  // namespace pgnlint::embedded
