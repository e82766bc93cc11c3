#pragma once

#include <optional>
#include <string>
#include <vector>

namespace pgnlint::editing {

/// What an archive holds, for an editor of one text.
struct Unpacked {
  std::string name{};
  std::string bytes{};
  std::vector<std::string> members{};  // In place of those, if there are several and none was chosen.
  bool is_too_large = false;
  std::string trouble{};  // Why some or all of the bytes are missing.
};

/// Nothing for a file that is not compressed. `member` chooses among those of a zip file.
std::optional<Unpacked> unpacked(const std::string& name, std::string_view file, const std::string& member,
                                 std::size_t most_bytes);

}  // namespace pgnlint::editing
