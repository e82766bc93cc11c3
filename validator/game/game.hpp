#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "base/characters.hpp"
#include "base/result.hpp"
#include "chess/playability.hpp"
#include "chess/rules.hpp"
#include "game/known_tags.hpp"
#include "game/plies.hpp"
#include "game/seam.hpp"
#include "reader/read_fen.hpp"
#include "reader/section.hpp"

namespace pgnlint::game {

/// The fewest plies in which a position can appear five times.
inline constexpr std::uint32_t plies_for_fivefold = 16;
inline constexpr std::uint32_t plies_in_75_moves = 150;

/// What the replay met at a token that is no sound move and no right number.
/// One game may have millions, so a fact holds no position: `Walker::site_of` finds that again.
struct Fact {
  enum class Kind : std::uint8_t {
    aside,  // A token that takes no part in play, such as a comment, a glyph or stray text.
    wrong_number,
    runaway_comment,  // It seems to have lost its `}`, but is read as the standard says.
    // These were played.
    misspelled_move,
    null_move,
    joined_moves,
    // After these the line's position is unknown.
    refused_move,
    unreadable_move,     // Where a move may stand.
    unreadable_word,     // In a line whose position was unknown already.
    new_start,           // At a `1.` where the next game may start.
    cut_word,            // The file ends inside it.
    unopened_variation,  // At its `)`, or at the number that repeats a move where its `(` is lost.
    // These variations were not replayed.
    unclosed_variation,
    empty_variation,
    variation_before_move,
  };
  Kind kind = Kind::aside;
  std::uint32_t token : token_index_bits = 0;
  std::uint32_t plies_before = 0;  // In its line.

  /// Whether it stands where its line's next move should, and is none.
  bool breaks_line() const { return kind == Kind::refused_move || kind == Kind::unreadable_move; }
};

enum class FenKind : std::uint8_t { tag, alone, epd };

/// A FEN that a game starts from, and what came of it.
struct WrittenFen {
  enum class Fit : std::uint8_t { fits, unreadable, has_pocket_without_drops, counts_checks_in_vain };

  reader::FenRecord record{};
  Span span{};
  FenKind kind = FenKind::tag;
  Fit fit = Fit::fits;                        // With the game's variant.
  bool is_unnamed_chess960 = false;           // Only its castling rights tell.
  bool has_doubtful_rights = false;           // They are those of Chess960, or else left over.
  std::optional<chess::Position> position{};  // If its board can be read.
  std::optional<chess::Flaw> flaw{};

  Span in_section(Span field) const { return field.shifted(span.offset); }
};

/// A result that the text states, and where.
struct Claim {
  WrittenResult written;
  Span span;
};

/// What the text and the board say of a game's end.
struct Outcome {
  std::optional<Claim> marker{};  // After the moves.
  std::optional<Claim> tag{};
  std::optional<chess::Ending> on_board{};
  // Without a marker:
  bool needs_marker = true;
  bool is_cut_short = false;       // The file ends in it, before the result that its tag gives.
  bool may_lack_its_rest = false;  // It stops where no game does, whatever its result.
  bool has_no_movetext = false;
  bool breaks_off = false;              // In a comment, a variation or a word.
  const Token* unmarked_end = nullptr;  // The last token, unless the game breaks off.
  bool stands_in_comment = false;
  std::optional<Seam> seam{};  // On the line before the result token, which then is no marker.

  const std::optional<Claim>& claim() const { return marker ? marker : tag; }
  bool is_surely_whole() const { return stands_in_comment || on_board; }
};

/// The record of one section: all that the rules judge, and all that `fen` and `fmt` write.
struct Game {
  reader::Section section{};
  KnownTags tags{};
  bool has_plain_tags = true;  // None is malformed, misspelled or repeated.

  bool has_known_variant = true;  // Else nothing more is recorded.
  Variant variant = Variant::standard;
  const chess::Rules* rules = &chess::standard_rules();
  std::optional<WrittenFen> fen{};
  reader::PositionLine epd{};              // Only for a line of EPD.
  std::optional<chess::Position> start{};  // None after a bad FEN or an unknown variant.

  Plies plies{};
  std::vector<Fact> facts{};  // In file order.
  chess::Position end{};      // Of the main line, as far as it could be replayed.
  std::uint32_t main_line_plies = 0;
  std::uint32_t clock_bound = 0;  // No halfmove clock of the main line is higher.
  bool main_line_is_whole = false;
  bool has_replayed_variations = true;
  bool has_promotion = false;  // In any line.
  /// Each ply's token is a `TokenKind::move`, and its text is the ply's SAN in English.
  bool is_spelled_right = false;

  const Token* result_token = nullptr;
  Outcome outcome{};
  Result result = Result::unknown;

  void note_clock(std::uint32_t clock, std::size_t depth) {
    if (depth == 0) clock_bound = std::max(clock_bound, clock);
  }

  /// Whether the cut that a seam tells of went through this text, whose faults are then no news.
  bool is_cut_at(Span span) const {
    return outcome.seam == Seam::cut_short &&
           trim(text_of(Span::between(span.offset, std::prev(result_token)->span.offset))).size() <= span.length;
  }
  bool is_game() const { return section.kind != reader::SectionKind::interlude; }
  /// Whether `end` is where it ends, as that of a lone position is.
  bool has_known_end() const { return main_line_is_whole || (start && section.format != reader::Format::pgn); }
  std::string_view text_of(Span span) const { return section.text_of(span); }
  Span span_of(const Ply& ply) const { return section.tokens[ply.token].span; }
  std::optional<Color> winner() const {
    if (result == Result::white_wins) return Color::white;
    return result == Result::black_wins ? std::optional(Color::black) : std::nullopt;
  }
  /// Where a game that has a result states it.
  Span result_span() const {
    if (result_token != nullptr) return result_token->span;
    const Tag* tag = tags.find(TagName::result);
    return tag != nullptr ? tag->value : section.tokens.back().span;
  }
  /// What a finding about the whole game points at.
  Span heading() const {
    if (!section.tags.empty()) return section.tags.front().span;
    return section.tokens.empty() ? Span::of(trim(section.text), section.text) : section.tokens.front().span;
  }
  Color mover_of(std::uint32_t ply_number) const { return ply_number % 2 == 1 ? start->turn : opponent(start->turn); }
  std::uint32_t move_number_of(std::uint32_t ply_number) const {
    return start->fullmove_number + (ply_number - 1 + index_of(start->turn)) / 2;
  }
};

inline std::vector<Ply> plies_of_main_line(const Game& game) {
  std::vector<Ply> plies;
  plies.reserve(game.main_line_plies);
  std::copy_if(game.plies.begin(), game.plies.end(), std::back_inserter(plies),
               [](const Ply& ply) { return ply.depth == 0; });
  return plies;
}

/// Calls `visit(ply, position)` with the position after each main-line ply, until it returns false.
template <typename Visit>
void for_each_main_line_position(const Game& game, Visit visit) {
  chess::Position position = *game.start;
  for (const Ply ply : game.plies) {
    if (ply.depth != 0) continue;
    game.rules->play(position, ply.move);
    if (!visit(ply, position)) return;
  }
}

}  // namespace pgnlint::game
