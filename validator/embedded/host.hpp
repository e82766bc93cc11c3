#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reader/format.hpp"

namespace pgnlint::embedded {

struct Marks {
  std::string open;
  std::string close;

  bool are_tex() const { return open.starts_with('\\'); }
};

/// Where the user says that games stand in other files.
struct Embedding {
  std::string column{};
  std::vector<Marks> between{};
  bool one_per_line = false;
  bool column_is_latest = false;  // Else it is only for files that are named as tables.
};

/// A file that holds games among other text.
enum class HostKind : std::uint8_t { table, markdown, mdx, marked, lines };

bool is_named_as_table(std::string_view name);

/// Nothing for a file that is read as it is. `named_format` is what its name says that it is, if anything.
std::optional<HostKind> host_kind_of(std::string_view name, std::optional<reader::Format> named_format,
                                     const Embedding& embedding);

/// Whether a file that starts so would be passed over in silence as that kind of host: it shows no mark or fence, and
/// is plain PGN or a table.
bool is_mistaken_for(HostKind kind, std::string_view name, std::string_view head, const Embedding& embedding);

}  // namespace pgnlint::embedded
