#pragma once

#include <string>

#include "reader/read_table.hpp"

namespace pgnlint::embedded {

struct TableHeader {
  reader::Separator separator = reader::Separator::none;
  std::size_t cells = 0;
  std::size_t column = 0;  // The index of the one that is read.
  std::size_t end = 0;     // Of its row, in the text.
};

/// A header stands within so many bytes.
inline constexpr std::size_t header_reach = std::size_t{64} << 10U;

/// The first row that names the column, in any letter case, under any title. Throws `Failure` if there is none.
TableHeader find_header(std::string_view text, std::string_view column);

}  // namespace pgnlint::embedded
