#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The two JSON documents that pgnlint reads. They share a file because the JSON library is slow to compile.
// Both throw `Failure`.
namespace pgnlint::cli {

void read_baseline_json(std::string_view text, std::uint64_t newest_version,
                        const std::function<void(const std::string& file, const std::string& fingerprint)>& add_entry);

struct BoardDescription {
  std::string fen;
  std::optional<std::string> variant;
};

/// Reads what `board --format json` writes. The object's own `fen` is ignored, so that its matrix can be edited.
BoardDescription read_board_json(std::string_view text);

}  // namespace pgnlint::cli
