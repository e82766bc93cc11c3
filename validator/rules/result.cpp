#include <algorithm>
#include <functional>

#include "base/characters.hpp"
#include "game/lost_brace.hpp"
#include "game/outcome.hpp"
#include "rules/describe.hpp"
#include "rules/family.hpp"
#include "rules/movetext.hpp"

namespace pgnlint::rules {
namespace {

using game::Claim;
using game::result_of;

constexpr Rule conflicting_results{
    .name = "conflicting-results",
    .severity = Severity::error,
    .group = "results",
    .summary = "A game has two different results.",
    .why = "The `Result` tag and the marker after the moves must be the same (PGN standard 8.2.6).",
    .wrong = "[Result \"1-0\"]\n\n1. e4 0-1",
    .right = "[Result \"0-1\"]\n\n1. e4 0-1",
};
constexpr Rule wrong_result{
    .name = "wrong-result",
    .severity = Severity::error,
    .group = "results",
    .summary = "The result denies the checkmate, stalemate or other ending on the board.",
    .why =
        "These end the game at once (FIDE Laws 5.1.1 and 5.2.1). `*` is allowed, since puzzles and studies use it. "
        "The last moves may be wrong instead, so the fix is unsafe.",
    .wrong = "1. f3 e5 2. g4 Qh4# 1-0",
    .right = "1. f3 e5 2. g4 Qh4# 0-1",
};
constexpr Rule missing_result{
    .name = "missing-result",
    .group = "results",
    .summary = "The moves do not end with a result.",
    .why =
        "Every game ends with one, so moves may be lost (PGN standard 8.2.6). The fix is safe only where the board or "
        "a last comment shows that the game is whole.",
    .wrong = "1. e4 e5",
    .right = "1. e4 e5 *",
};
constexpr Rule empty_game{
    .name = "empty-game",
    .group = "results",
    .summary = "A game has tags, but neither moves nor a result.",
    .why = "The moves may be lost. A game that was not played still has a result.",
    .wrong = "[Event \"Spring Open\"]",
    .right = "[Event \"Spring Open\"]\n\n*",
};
constexpr Rule result_spelling{
    .name = "result-spelling",
    .group = "results",
    .summary = "A result is none of `1-0`, `0-1`, `1/2-1/2` and `*`.",
    .why = "Other programs know only those four.",
    .wrong = "1. e4 ½-½",
    .right = "1. e4 1/2-1/2",
};
constexpr Rule forfeit_result{
    .name = "forfeit-result",
    .group = "results",
    .summary = "A result is written as a forfeit.",
    .why =
        "PGN has no such results: it gives the score, and the cause in a comment or the `Termination` tag. `+/-` and "
        "`0-0` are read as forfeits only where the `Result` tag says the same, or gives that score to a game without "
        "moves.",
    .wrong = "[Result \"+/-\"]\n\n+/-",
    .right = "[Result \"1-0\"]\n\n{forfeit} 1-0",
};
constexpr Rule extra_result{
    .name = "extra-result",
    .group = "results",
    .summary = "A result ends a variation, or is written twice.",
    .why = "A game has exactly one, and other programs end the game at the first (PGN standard 8.2.6).",
    .wrong = "1. e4 (1. f3 e5 2. g4 Qh4# 0-1) *",
    .right = "1. e4 (1. f3 e5 2. g4 Qh4# {0-1}) *",
};

void check_result_spelling(const Game& game, const Claim& claim, bool is_marker, Reporter& reporter) {
  const std::string_view text = game.text_of(claim.span);
  const std::string_view right = to_string(claim.written.result);
  if (text == right) return;
  // The same spelling in the tag and the marker is one fault. Two forfeits even make sense only together.
  const std::optional<Claim>& other = is_marker ? game.outcome.tag : game.outcome.marker;
  const bool is_pair = other && other->written == claim.written && game.text_of(other->span) != right;
  if (is_pair && is_marker) return;
  const bool is_forfeit = claim.written.forfeit;
  Fault& fault =
      is_forfeit
          ? reporter.add(forfeit_result, claim.span,
                         phrase("{} is {}, for which PGN has no result: write `{}` and say why in a comment",
                                backticked(text), claim.written.is_uneven ? "an uneven score" : "a forfeit", right))
          : reporter.add(result_spelling, claim.span,
                         phrase("{} is not how PGN writes this result: write `{}`", backticked(text), right));
  if (game.outcome.on_board && claim.written.result != result_of(*game.outcome.on_board) &&
      claim.written.result != Result::unknown && is_forfeit) {
    fault.message = phrase("{} is a forfeit, but the game ends with {}", backticked(text),
                           ending_in_words(game.outcome.on_board->cause));
    fault.safety = Safety::lossy;
    return;
  }
  const Safety safety = is_forfeit ? Safety::unsafe : Safety::safe;
  const std::string remark = !is_forfeit                               ? ""
                             : claim.written.is_uneven                 ? phrase("{{{}}} ", trim(text))
                             : claim.written.result == Result::unknown ? "{double forfeit} "
                                                                       : "{forfeit} ";
  if (!is_marker) fault.fix(std::string(right), safety);
  if (is_pair) fault.note("the same goes for the result after the moves");
  if (is_marker || is_pair || (is_forfeit && other && other->written.result == claim.written.result)) {
    fault.fix(game.result_token->span, phrase("{}{}", remark, right), safety);
  } else if (is_forfeit) {
    fault.safety = Safety::lossy;
  }
}

void check_result_tag(const Game& game, Reporter& reporter) {
  const Tag* tag = game.tags.find(TagName::result);
  if (tag == nullptr) return;
  const std::string_view value = game.text_of(tag->value);
  if (standard_result_in(value)) return;
  if (game.outcome.tag) return check_result_spelling(game, *game.outcome.tag, false, reporter);
  const bool is_unknown = value.find_first_not_of(" ?") == std::string_view::npos;
  const std::string_view right = to_string(game.outcome.marker ? game.result : Result::unknown);
  reporter
      .add(result_spelling, tag->value,
           phrase("{} is no result: write `{}`", value.empty() ? "an empty value" : backticked(value), right))
      .fix(std::string(right), is_unknown ? Safety::safe : Safety::lossy);
}

void check_extra_results(const Game& game, Reporter& reporter) {
  const std::optional<Claim>& marker = game.outcome.marker;
  for (const Token& token : game.section.tokens) {
    const std::string_view text = game.text_of(token.span);
    if (token.kind == TokenKind::result_in_variation) {
      reporter.add(extra_result, token.span, phrase("a variation has no result: put {} in braces", backticked(text)))
          .fix(phrase("{{{}}}", text));
    } else if (token.kind == TokenKind::extra_result && marker) {
      if (claim_at(game, token.span)->written.result == marker->written.result) {
        reporter.add(extra_result, token.span, phrase("the result {} is written twice: remove one", backticked(text)))
            .fix("");
      } else {
        reporter.add(conflicting_results, token.span,
                     phrase("the game ends with two results, {} and {}", backticked(game.text_of(marker->span)),
                            backticked(text)));
      }
    }
  }
}

/// Whether the file's last game may come next, and lack its tag's result. It counts as cut short once this one has its
/// own. Of a long one only the start is in sight.
bool may_precede_unended_last_game(const reader::Section& section) {
  reader::SectionReader reader;
  const bool is_all_in_sight = section.following.size() < reader::following_bytes;
  for (std::size_t start = 0; start < section.following.size();) {
    const reader::Section next = reader.read(section.following, start, section.format, *section.language);
    start += next.text.size();
    if (next.kind == reader::SectionKind::interlude) continue;
    const auto claims_result = [&](const Tag& tag) {
      return same_ignoring_case(next.text_of(tag.name), "Result") &&
             next.text_of(tag.value).find_first_not_of("*? ") != std::string_view::npos;
    };
    const bool has_all_tags =
        is_all_in_sight || std::any_of(next.tokens.begin(), next.tokens.end(), std::mem_fn(&Token::is_move));
    return next.ends_file() && !next.has_result() &&
           (!has_all_tags || std::any_of(next.tags.begin(), next.tags.end(), claims_result));
  }
  return !is_all_in_sight;
}

Safety safety_of_adding_result(const Game& game) {
  const bool is_whole = game.outcome.is_surely_whole();

  if ((!is_whole && !game::claims_nothing(game)) || may_precede_unended_last_game(game.section)) return Safety::unsafe;
  return is_whole ? Safety::safe : Safety::harmless;
}

void report_seam(const Game& game, game::Seam seam, Reporter& reporter) {
  const Span line = std::prev(game.result_token)->span;
  if (seam != game::Seam::no_result) return report_broken_off(line, seam, reporter);
  const std::string_view right = to_string(game.result);
  reporter
      .add(game.outcome.has_no_movetext ? empty_game : missing_result, line,
           phrase("the game had no result before it was joined to others: if it is whole, write `{}` for this line and "
                  "the `*`",
                  right))
      .fix(Span::between(line.offset, game.result_token->span.end()), std::string(right), Safety::unsafe);
}

void report_missing_result(const Game& game, Reporter& reporter) {
  const game::Outcome& outcome = game.outcome;
  const std::string_view right = to_string(game.result);
  if (outcome.seam) return report_seam(game, *outcome.seam, reporter);
  if (outcome.is_cut_short) return report_cut_game(game, reporter);
  if (outcome.has_no_movetext && outcome.needs_marker && !game.section.tags.empty()) {
    reporter
        .add(empty_game, game.section.tags.front().span,
             phrase("this game has neither moves nor a result: add `{}` below its tags", right))
        .safety = safety_of_adding_result(game);
  }
  if (outcome.unmarked_end == nullptr) return;
  const Token& last = *outcome.unmarked_end;
  if (const auto moves = game::moves_behind_semicolon(game, last))
    return report_hidden_moves(game.section, last, *moves, reporter);
  if (!outcome.needs_marker || !reporter.rules().has(missing_result)) return;
  Fault& fault =
      reporter.add(missing_result, last.span,
                   outcome.stands_in_comment ? phrase("the result stands only in a comment: add `{}` after it", right)
                                             : phrase("the game has no result after its moves: add `{}`", right));

  if (game.main_line_is_whole) fault.in(*game.rules, game.end);
  if (game.section.ends_file() && !outcome.is_surely_whole())
    fault.note("the file ends here, so it may have been cut short");
  // A `;` would take the result into its comment.
  const bool goes_before = last.kind == TokenKind::line_comment;
  const bool needs_space = !goes_before || (last.span.offset > 0 && !is_blank(game.section.text[last.span.offset - 1]));
  fault.fix({goes_before ? last.span.offset : last.span.end(), 0},
            phrase("{}{}{}", needs_space ? " " : "", right, goes_before ? " " : ""), safety_of_adding_result(game));
}

bool is_denied_by_board(const Game& game) {
  const std::optional<Claim>& claim = game.outcome.claim();
  return game.outcome.on_board && claim && !claim->written.forfeit && game.result != Result::unknown &&
         game.result != result_of(*game.outcome.on_board);
}

void report_wrong_result(const Game& game, Reporter& reporter) {
  const chess::Ending ending = game.outcome.on_board.value();
  const Span claim = game.outcome.claim().value().span;
  const std::string outcome = ending.winner ? phrase("{} has won", *ending.winner) : "it is a draw";
  const std::string right(to_string(result_of(ending)));
  Fault& fault = reporter.add(wrong_result, claim,
                              phrase("the result is {}, but the game ends with {}, so {}: write `{}`",
                                     backticked(game.text_of(claim)), ending_in_words(ending.cause), outcome, right));
  fault.in(*game.rules, game.end).marked = game.end.board.pieces(game.end.turn, Role::king);
  if (game.outcome.tag) fault.fix_play(game.outcome.tag->span, right);
  if (game.outcome.marker) fault.fix_play(game.outcome.marker->span, right);
}

}  // namespace

constinit const RuleList result_rules = rule_list<&conflicting_results, &wrong_result, &missing_result, &empty_game,
                                                  &result_spelling, &forfeit_result, &extra_result>;

void check_result(const Game& game, Reporter& reporter) {
  const std::optional<Claim>& marker = game.outcome.marker;
  const std::optional<Claim>& tag = game.outcome.tag;

  const std::optional<chess::Ending>& ending = game.outcome.on_board;
  const bool is_denied = is_denied_by_board(game);
  if (!is_denied) check_result_tag(game, reporter);
  if (game.section.has_variations || game.section.tokens.empty() || game.result_token != &game.section.tokens.back()) {
    check_extra_results(game, reporter);
  }

  if (marker && tag && marker->written.result != tag->written.result) {
    Fault& fault = reporter.add(conflicting_results, marker->span,
                                phrase("the moves end with {}, but the `Result` tag says {}",
                                       backticked(game.text_of(marker->span)), backticked(game.text_of(tag->span))));
    fault.point_at(game.tags.find(TagName::result)->span, "the `Result` tag is here");
    if (ending)
      fault.note(phrase("the game ends with {}, which makes it `{}`", ending_in_words(ending->cause),
                        to_string(result_of(*ending))));
    return;
  }
  // The other findings would advise to write the result that the board denies.
  if (is_denied) return report_wrong_result(game, reporter);
  if (!marker) {
    report_missing_result(game, reporter);
  } else if (game.result_token->kind != TokenKind::result) {
    check_result_spelling(game, *marker, true, reporter);
  }
}

}  // namespace pgnlint::rules
