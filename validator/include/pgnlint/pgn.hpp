#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pgnlint/finding.hpp"
#include "pgnlint/position.hpp"

namespace pgnlint {

/// `check` and `replay` throw `std::invalid_argument` for an unknown rule or language, or a missing side.
struct Options {
  std::vector<std::string> enable{};  ///< Rules or groups.
  std::vector<std::string> disable{};
  std::string language = "en";
  std::optional<Variant> variant{};  ///< For games without a `Variant` tag.
  bool ignore_variations = false;
  bool suggestions = true;
  std::vector<std::string> require_tags{};
  std::optional<Color> side{};  ///< Whose repertoire it is. `repertoire-conflict` needs it.
};

struct Game {
  std::vector<std::pair<std::string, std::string>> tags{};  ///< Names and values, in file order.
  bool valid = false;
  std::string result{};                    ///< `1-0`, `0-1`, `1/2-1/2` or `*`.
  std::optional<std::string> start_fen{};  ///< None after a bad FEN or an unknown variant.
  std::vector<MoveAnalysis> moves{};       ///< The main line, up to its first error.
};

struct Replay {
  std::vector<Game> games{};
  std::vector<Finding> findings{};
};

/// The findings of a PGN text in UTF-8, Latin-1 or Windows-1252, in file order.
std::vector<Finding> check(std::string_view pgn, const Options& options = {});

/// The same, with the games.
Replay replay(std::string_view pgn, const Options& options = {});

}  // namespace pgnlint
