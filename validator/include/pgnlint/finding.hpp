#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pgnlint {

/// An error makes its game invalid. A warning does not.
enum class Severity : std::uint8_t { warning, error };

/// From 1. Columns count code points. LF, CRLF and a lone CR each end a line.
struct Location {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
  bool operator==(const Location&) const = default;
};

/// From 0, in the text that was passed.
struct ByteRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;  ///< Exclusive.
  bool operator==(const ByteRange&) const = default;
};

struct Edit {
  Location start{};
  Location end{};  ///< Exclusive.
  std::string replacement{};
  ByteRange bytes{};
};

struct Fix {
  bool safe = false;  ///< Its meaning is certain, and it cannot hide a slip.
  std::vector<Edit> edits{};
};

/// A guess at what was really played.
struct Suggestion {
  Location start{};
  std::string original{};
  std::string replacement{};
  ByteRange bytes{};
};

/// Another place that bears on a finding, such as the move that pinned a piece.
struct RelatedPlace {
  Location start{};
  Location end{};  ///< Exclusive.
  ByteRange bytes{};
  std::string message{};
  /// Only for a place in an earlier game, which has no `bytes` and ends where it starts. Empty without files.
  std::string file{};
};

/// All its text is valid UTF-8.
struct Finding {
  std::string rule{};
  Severity severity = Severity::warning;
  Location start{};
  Location end{};                       ///< Exclusive.
  std::optional<std::uint64_t> game{};  ///< From 1. None for text outside any game.
  std::string message{};
  std::vector<std::string> notes{};
  std::optional<std::string> fen{};  ///< The position before the move.
  std::optional<Fix> fix{};
  std::vector<Suggestion> suggestions{};  ///< At most three, best first.
  ByteRange bytes{};
  std::vector<RelatedPlace> related{};
};

}  // namespace pgnlint
