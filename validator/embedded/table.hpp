#pragma once

#include "embedded/snippet.hpp"
#include "embedded/table_header.hpp"

namespace pgnlint::embedded {

/// The cells of one column of a CSV or TSV file.
class TableScanner final : public Scanner {
 public:
  explicit TableScanner(std::string column) : column_(std::move(column)) {}

  std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Snippet>& snippets) override;

 private:
  bool swallows_rows() const;
  std::optional<Snippet> misquoted_cell(std::string_view text) const;
  std::optional<Snippet> snippet_of_row(std::string_view text);

  std::string column_;
  std::optional<TableHeader> header_;
  reader::Row row_;
  bool is_lost_ = false;  // The lines after a broken quote may be those of its cell.
};

}  // namespace pgnlint::embedded
