#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "base/tag.hpp"
#include "base/token.hpp"
#include "reader/format.hpp"
#include "reader/move_table.hpp"

namespace pgnlint::reader {

inline constexpr std::size_t max_game_bytes = std::size_t{64} << 20U;
/// Four bytes a token: no real game of the largest size has more. With a ply and a fact for each, memory is bounded.
inline constexpr std::size_t max_game_tokens = max_game_bytes / 4;
inline constexpr std::size_t max_game_tags = std::size_t{1} << 20U;
inline constexpr std::size_t max_variation_depth = 1000;
/// No production looks further than this past the end of its section, so a text may be cut short there.
inline constexpr std::size_t lookahead = std::size_t{72} << 10U;

/// `Section::following` is shorter only at the end of its text.
inline constexpr std::size_t following_bytes = std::size_t{8} << 10U;

enum class SectionKind : std::uint8_t {
  game,
  interlude,  // Blanks, comments or stray text between games.
  too_deep,   // A game whose last token opens one variation too many.
  too_large,  // In bytes, tokens or tags. Only its start was read.
};

/// One game, or what stands between two. The views hold until the reader's next call.
struct Section {
  SectionKind kind = SectionKind::interlude;
  Format format = Format::pgn;
  std::string_view text{};
  char preceding = '\n';         // The byte before it. A file starts as a line does.
  std::string_view following{};  // The start of what comes after it.
  std::span<const Tag> tags{};
  /// With the comments above and among the tags. Behind those of a PGN game lies an end mark, a token of the kind
  /// `result`, at which a hot loop may stop.
  std::span<const Token> tokens{};
  const Language* language = &english();
  bool has_variations = false;
  bool ends_in_variation = false;
  bool has_unopened_variation = false;
  bool has_doubtful_comment = false;  // One holds a `{` or a line of tags, so it may have lost its own end.
  bool follows_result = false;        // The game before it has one. Only who reads a text in order can tell.

  bool has_result() const {
    return std::any_of(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.is_result(); });
  }
  /// What `follows_result` is for the next section.
  bool leaves_result() const { return kind == SectionKind::interlude ? follows_result : has_result(); }
  bool ends_file() const { return following.empty(); }
  bool ends_in_comment() const { return !tokens.empty() && tokens.back().kind == TokenKind::unclosed_comment; }
  std::string_view text_of(Span span) const { return span.in(text); }
  std::string_view text_of(const Token& token) const { return token.span.in(text); }
};

/// Splits a text into sections and tokens. It keeps its buffers, so that reading a game allocates nothing.
class SectionReader {
 public:
  /// The section at `start`, which is inside `text`. The bytes before it tell whether it starts a line.
  Section read(std::string_view text, std::size_t start, Format format, const Language& language);

 private:
  Section read_in(std::string_view text, std::size_t start, const Language& language);

  std::vector<Tag> tags_;
  std::vector<Token> tokens_;
  MoveTable english_moves_;
  MoveTable other_moves_;
};

/// In a file with a record on each line. An empty one counts too.
bool is_remark_line(std::string_view line);

/// Whether a game follows the comments and escape lines that start the text, by the standard's grammar alone.
bool starts_with_standard_game(std::string_view text);

/// The last place in (`after`, `limit`] where a section is sure to start, found without parsing what precedes it.
/// `text` must run `lookahead` bytes past `limit`.
std::optional<std::size_t> find_last_game_start(std::string_view text, std::size_t after, std::size_t limit);

/// Where to go on after a section that is too large: the first place in [`from`, `limit`) that opens a game.
std::optional<std::size_t> find_resumption(std::string_view text, std::size_t from, std::size_t limit, Format format);

}  // namespace pgnlint::reader
