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
};

/// Where the user says that games stand in other files.
struct Embedding {
  std::string column{};
  std::vector<Marks> between{};
  bool one_per_line = false;
};

/// A file that holds games among other text.
enum class HostKind : std::uint8_t { table, markdown, marked, lines };

bool is_named_as_table(std::string_view name);

/// Nothing for a file that is read as it is. `named_format` is what its name says that it is, if anything.
std::optional<HostKind> host_kind_of(std::string_view name, std::optional<reader::Format> named_format,
                                     const Embedding& embedding);

}  // namespace pgnlint::embedded
