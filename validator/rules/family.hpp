#pragma once

// What every family of rules works with: it reads a game's record, and tells the reporter in words.

#include "findings/reporter.hpp"
#include "game/move_site.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::rules {

using findings::Fault, findings::Reporter, findings::Rule, findings::RuleList, findings::Safety;
using game::Game, game::MoveSite, game::Ply, game::Reading, game::TagName;
using text::backticked, text::phrase, text::TextEdit;

/// Adds a fault of the move or number at `site`.
inline Fault& report_at(const MoveSite& site, Reporter& reporter, const Rule& rule, std::string message) {
  return reporter.add(rule, site.span, std::move(message)).before_move(site.rules(), site.position);
}

/// A family is one file, with its rules in a list for the catalogue.
extern const RuleList illegal_move_rules, ambiguous_move_rules, piece_letter_rules, move_spelling_rules,
    move_number_rules, movetext_rules, suppression_rules, tag_rules, date_rules, setup_rules, fen_rules,
    position_line_rules, result_rules, arbiter_rules, file_rules, host_rules, export_rules, across_games_rules,
    command_rules, adjudication_rules, required_tag_rules, pairing_rules, near_copy_rules, stated_ending_rules,
    draw_claim_rules;
template <const Rule*... Rules>
inline constexpr std::array rule_list{Rules...};

// The checks of the families that have no header of their own. `judge.cpp` says when each runs.

Fault& report_ambiguous_move(const MoveSite& site, const Reading& reading, Reporter& reporter);
/// Reports a move that failed because its letter is unknown, or because the game is in another language.
Fault* report_foreign_letters(const MoveSite& site, const Reading& reading, Reporter& reporter);
/// For a legal move that is not written as `standard`.
void check_move_spelling(const MoveSite& site, const Reading& reading, San standard, const chess::Position& after,
                         Reporter& reporter);
void check_tags(const Game& game, Reporter& reporter);
void check_dates(const Game& game, Reporter& reporter);
/// Judges a game's `Variant`, `FEN` and `SetUp` tags.
void check_setup(const Game& game, Reporter& reporter);
/// Judges the FEN that the game has, wherever it stands, and whether it fits the variant.
void check_written_fen(const Game& game, Reporter& reporter);
/// For a game that has a FEN.
void check_fen(const Game& game, Reporter& reporter);
/// Judges a line of a `.fen` or `.epd` file.
void check_position_line(const Game& game, Reporter& reporter);
void check_result(const Game& game, Reporter& reporter);
/// For a game whose whole main line was replayed.
void check_as_arbiter(const Game& game, Reporter& reporter);
/// Whether that check says already that the game is drawn.
bool arbiter_finds_draw(const Game& game, const findings::RuleSet& rules);
void check_export_format(const Game& game, Reporter& reporter);
void check_commands(const Game& game, Reporter& reporter);
/// For a game whose whole main line was replayed.
void check_adjudication(const Game& game, Reporter& reporter);
/// The same.
void check_stated_ending(const Game& game, Reporter& reporter);
void check_self_pairing(const Game& game, Reporter& reporter);
void check_draw_claims(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
