#include "annotations/endings.hpp"
#include "chess/legal_moves.hpp"
#include "chess/position_key.hpp"
#include "collection/names.hpp"
#include "collection/pairing.hpp"
#include "game/draw_claims.hpp"
#include "game/occasion.hpp"
#include "game/outcome.hpp"
#include "game/tokens.hpp"
#include "rules/describe.hpp"
#include "rules/family.hpp"
#include "text/escape.hpp"

namespace pgnlint::rules {
namespace {

using annotations::StatedEnding;

constexpr Rule false_ending{
    .name = "false-ending",
    .group = "engine-match",
    .summary = "`Termination` or the last comment states a mate or a draw that the board denies.",
    .why =
        "Moves are lost, or the program that ran the game has misjudged it. This knows the words of Lichess, "
        "Chess.com, Cute Chess, fastchess, TCEC and FICS for mate, stalemate, repetition, the fifty moves and a lack "
        "of material. `mate in 3` and an annotator's prose state no ending.",
    .wrong = "1. e4 e5 2. Qh5 {White mates} 1-0",
    .right = "1. e4 f6 2. d4 g5 3. Qh5# {White mates} 1-0",
    .starts_off = true,
};

constexpr Rule unfinished_game{
    .name = "unfinished-game",
    .group = "engine-match",
    .summary = "A game of an event has the result `*`.",
    .why =
        "It is missing from the standings. A game of an event names its players, and its event or round. A double "
        "forfeit is left alone, and so is analysis, which has variations or marks such as `!`.",
    .wrong = "[Event \"Open\"] [White \"Arvel\"] [Black \"Okrin\"] 1. e4 *",
    .right = "[Event \"Open\"] [White \"Arvel\"] [Black \"Okrin\"] 1. e4 1-0",
    .starts_off = true,
};

/// Those after the main line's last move, the last one first.
std::vector<std::string_view> last_comments(const Game& game) {
  std::vector<std::string_view> comments;
  const std::span<const Token> tokens = game.section.tokens;
  for (auto at = game::main_line_token_before(game.section, tokens.size()); at && !tokens[*at].is_move();
       at = game::main_line_token_before(game.section, *at)) {
    if (tokens[*at].is_comment()) comments.push_back(comment_body(game.text_of(tokens[*at].span)));
  }
  return comments;
}

std::vector<StatedEnding> endings_stated_in(const Game& game) {
  std::vector<StatedEnding> endings;
  for (const Tag* tag : {game.tags.find(TagName::termination), find_tag(game, "TerminationDetails")}) {
    const auto ending = tag != nullptr ? annotations::ending_in_tag(game.text_of(tag->value)) : std::nullopt;
    // An exercise has its goal there.
    if (ending && (game.result != Result::unknown || !ending->may_be_claimed)) endings.push_back(*ending);
  }
  for (const std::string_view comment : last_comments(game)) {
    if (const auto ending = annotations::ending_in_comment(comment)) {
      endings.push_back(*ending);
      break;
    }
  }
  return endings;
}

/// Holds one statement against the last position.
class EndingJudge {
 public:
  EndingJudge(const Game& game, const StatedEnding& stated, Reporter& reporter)
      : game_(game), rules_(*game.rules), end_(game.end), stated_(stated), reporter_(reporter), moments_(game) {}

  /// Returns whether it is false.
  bool judge() {
    switch (stated_.kind) {
      case StatedEnding::Kind::mate:
        judge_mate();
        break;
      case StatedEnding::Kind::stalemate:
        if (!is_stalemate()) deny("stalemate", state_of_play());
        break;
      case StatedEnding::Kind::repetition:
        judge_repetition();
        break;
      case StatedEnding::Kind::fifty_moves:
        judge_fifty_moves();
        break;
      default:
        judge_material();
    }
    return is_denied_;
  }

 private:
  Fault& deny(std::string_view ending, std::string_view reason) {
    is_denied_ = true;
    return reporter_
        .add(false_ending, Span::of(stated_.words, game_.section.text),
             phrase("{} states {}, but {} {}",
                    backticked(text::replaced(text::replaced(std::string(stated_.words), "\r", ""), "\n", " ")), ending,
                    moments_.in_words(game_.main_line_plies), reason))
        .in(rules_, end_);
  }

  std::string state_of_play() const {
    if (const auto& ending = game_.outcome.on_board) {
      return phrase("the game ends with {}{}", ending_in_words(ending->cause),
                    ending->winner ? phrase(", and {} has won", *ending->winner) : "");
    }
    if (stated_.kind == StatedEnding::Kind::mate && !end_.in_check) return phrase("{} is not in check", end_.turn);
    return phrase("{} can still play {}", end_.turn, cite(rules_, end_, legal_moves(rules_, end_).front()));
  }

  bool is_stalemate() const {
    const auto& ending = game_.outcome.on_board;
    return ending &&
           (ending->cause == chess::Ending::Cause::stalemate || ending->cause == chess::Ending::Cause::no_move_left);
  }

  // Servers call it a mate too where a variant ends in its own way.
  void judge_mate() {
    const auto& ending = game_.outcome.on_board;
    if (!ending || !ending->winner || (stated_.winner && stated_.winner != ending->winner))
      deny(stated_.winner ? phrase("a mate by {}", *stated_.winner) : "a mate", state_of_play());
  }

  /// Why a position with the last one's board is another one (FIDE Laws 9.2.3).
  std::string difference_to(const chess::Position& other) const {
    if (other.turn != end_.turn) return phrase("{} was to move", other.turn);
    for (const Square rook : other.castling_rooks & ~end_.castling_rooks)
      return phrase("{} still had the right to castle with the rook on {}", other.board.piece_at(rook)->color, rook);
    if (has_legal_en_passant(rules_, other))
      return phrase("{} could take en passant on {}", other.turn, other.en_passant.first());
    return rules_.traits().has_drops ? "the pieces in hand were others" : "fewer checks had been given";
  }

  void judge_repetition() {
    const auto claim = claims_by_repetition(game_).at_end;
    if (claim && (claim->moves.empty() || stated_.may_be_claimed)) return;
    constexpr std::size_t most_misses = 3;
    std::vector<std::uint32_t> earlier;
    std::vector<std::pair<std::uint32_t, std::string>> misses;
    const auto compare = [&](std::uint32_t plies, const chess::Position& position) {
      if (plies == game_.main_line_plies || position.board != end_.board) return true;
      if (key_of(rules_, position) == key_of(rules_, end_)) {
        earlier.push_back(plies);
      } else if (misses.size() < most_misses) {
        misses.emplace_back(plies, difference_to(position));
      }
      return true;
    };
    compare(0, *game_.start);
    for_each_main_line_position(
        game_, [&](const Ply& ply, const chess::Position& after) { return compare(ply.number, after); });

    Fault& fault =
        deny("a threefold repetition", phrase("the position has appeared only {}", earlier.empty() ? "once" : "twice"));
    for (const std::uint32_t plies : earlier)
      fault.point_at(moments_.span(plies), phrase("it first stood {}", moments_.in_words(plies)));
    for (const auto& [plies, difference] : misses) {
      fault.note(phrase("the pieces stood the same {}, but {}", moments_.in_words(plies), difference));
      fault.point_at(moments_.span(plies), "that position is here");
    }
    if (claim)
      fault.note(
          phrase("{} would bring about a position for the third time", cite(rules_, end_, claim->moves.front())));
  }

  void judge_fifty_moves() {
    if (!rules_.traits().has_move_count_draw ||
        end_.halfmove_clock + (stated_.may_be_claimed ? 1 : 0) >= game::plies_in_50_moves)
      return;
    moments_.note_last_progress(
        game_.main_line_plies, end_.halfmove_clock,
        deny("fifty moves without a capture or a pawn move",
             phrase("the count is only at {} of {} plies", end_.halfmove_clock, game::plies_in_50_moves)));
  }

  /// Chess.com counts a bishop, a knight or two knights as too little, whatever the other side has.
  bool lacks_material(Color side) const {
    const chess::Bitboard men = end_.board.pieces(side) & ~end_.board.pieces(Role::king);
    const bool is_little = men == end_.board.pieces(side, Role::knight)
                               ? men.count() <= 2
                               : men.count() == 1 && men == end_.board.pieces(side, Role::bishop);
    return !rules_.can_win(end_, side) || (is_little && stated_.kind != StatedEnding::Kind::dead_material);
  }

  void judge_material() {
    if (game_.variant > Variant::chess960) return;  // Programs do not agree on those.
    const bool needs_both = stated_.kind != StatedEnding::Kind::material_of_one_side;
    const auto lacking = std::count_if(colors.begin(), colors.end(), [&](Color side) { return lacks_material(side); });
    if (lacking >= (needs_both ? 2 : 1)) return;
    const Color side = lacks_material(opponent(end_.turn)) ? end_.turn : opponent(end_.turn);
    const chess::Bitboard men = end_.board.pieces(side) & ~end_.board.pieces(Role::king);
    deny("a lack of material",
         phrase("{} can still mate, with {}", side,
                men.count() > 3 ? phrase("{} men beside the king", men.count()) : the_pieces_on(end_.board, men)))
        .marked = men;
  }

  const Game& game_;
  const chess::Rules& rules_;
  const chess::Position& end_;
  const StatedEnding& stated_;
  Reporter& reporter_;
  Moments moments_;
  bool is_denied_ = false;
};

bool is_game_of_event(const Game& game) {
  const auto is_named = [&](TagName tag) { return collection::digest_of_words(game.tags.raw_value(tag)) != 0; };
  const std::span<const Token> tokens = game.section.tokens;
  const bool is_analysis =
      game.section.has_variations || std::any_of(tokens.begin(), tokens.end(), std::mem_fn(&Token::is_annotation));
  return collection::player_of(game, Color::white).name != 0 && collection::player_of(game, Color::black).name != 0 &&
         !is_analysis && (is_named(TagName::round) || (is_named(TagName::event) && !game.fen));
}

void check_unfinished(const Game& game, Reporter& reporter) {
  const std::optional<game::Claim>& marker = game.outcome.marker;
  if (game.result != Result::unknown || !marker || !is_game_of_event(game)) return;
  const auto& tag = game.outcome.tag;
  if (marker->written.forfeit || (tag && (tag->written.forfeit || tag->written.result != Result::unknown))) return;
  for (const std::string_view comment : last_comments(game)) {
    if (game::mentions(comment, "double forfeit")) return;
  }
  const auto& ending = game.outcome.on_board;
  reporter
      .add(unfinished_game, marker->span,
           phrase("the game of {} and {} has no result yet{}", backticked(game.tags.value(TagName::white)),
                  backticked(game.tags.value(TagName::black)),
                  ending ? phrase(", though it ends with {}: write `{}`", ending_in_words(ending->cause),
                                  to_string(game::result_of(*ending)))
                         : ""))
      .in(*game.rules, game.end);
}

}  // namespace

constinit const RuleList stated_ending_rules = rule_list<&false_ending, &unfinished_game>;

void check_stated_ending(const Game& game, Reporter& reporter) {
  if (reporter.rules().has(unfinished_game)) check_unfinished(game, reporter);
  if (!reporter.rules().has(false_ending)) return;
  for (const StatedEnding& stated : endings_stated_in(game)) {
    if (EndingJudge(game, stated, reporter).judge()) return;
  }
}

}  // namespace pgnlint::rules
