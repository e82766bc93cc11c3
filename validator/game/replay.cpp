#include "game/replay.hpp"

#include <utility>

#include "game/skim.hpp"
#include "reader/read_move.hpp"
#include "rules/judge_move.hpp"
#include "rules/move_number.hpp"
#include "rules/movetext.hpp"
#include "rules/piece_letters.hpp"
#include "rules/suggestions.hpp"

namespace pgnlint::lint {
namespace {

using chess::Position;

/// One line of play: the main line or a variation.
struct Line {
  Position position{};
  Position before{};  // The last move. Kept only in a game that has variations.
  std::uint32_t plies = 0;
  std::uint32_t plies_at_start = 0;
  std::size_t first_token = 0;
  NumberDrift drift{};
  bool is_alive = false;  // Whether `position` is known.
  // Once the line is dead:
  std::uint32_t moves_since_fault = 0;
  bool died_at_move = false;
  bool has_unplayed_move = false;
};

/// Whether a move may be the start of a longer one, as `ex` is of `exd5` and `e8` of `e8=Q`.
bool could_go_on(const WrittenMove& written) {
  const San& san = written.san;
  const bool lacks_promotion =
      san.form == MoveForm::ordinary && san.role == Role::pawn && chess::back_ranks.has(san.to);
  return san.mark == CheckMark::none &&
         (!written.names_target_rank || lacks_promotion || san.form == MoveForm::kingside_castling);
}

bool has_borrowed_letter(const WrittenMove& written) {
  return written.names_role &&
         (written.deviations.has(Deviation::pawn_letter) || written.deviations.has(Deviation::look_alike));
}

class Replayer {
 public:
  Replayer(Game& game, const Settings& settings, Reporter& reporter)
      : game_(game),
        tokens_(game.section.tokens),
        settings_(settings),
        reporter_(reporter),
        repair_budget_(repair_budget(game)) {
    line_.is_alive = game.start.has_value();
    line_.moves_since_fault = quiet_moves_between_faults;
    if (game.start) line_.position = *game.start;
    if (game.section.ends_in_variation) unclosed_variation_ = first_unclosed_variation(game.section);
  }

  void run() {
    const bool is_standard = game_.rules == &chess::standard_rules();
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (line_.is_alive && is_standard) i = skim(i);
      if (i < tokens_.size()) take(i);
    }
    if (!outer_lines_.empty()) line_ = outer_lines_.front();
    game_.end = line_.position;
    game_.main_line_plies = line_.plies;
    game_.main_line_is_whole = line_.is_alive && outer_lines_.empty();
  }

 private:
  // Prose without braces holds words that look like moves. It is one fault, not one for each word between them.
  static constexpr std::uint32_t quiet_moves_between_faults = 4;

  std::size_t skim(std::size_t first) {
    const SkimmedLine line{line_.position, game_.section.has_variations ? &line_.before : nullptr, line_.plies,
                           outer_lines_.size()};
    return skim_sound_tokens(game_, line, first, settings_.plain_instructions);
  }

  void take(std::size_t index) {
    const Token& token = tokens_[index];
    switch (token.kind) {
      case TokenKind::move:
      case TokenKind::loose_move:
        return take_move(index);
      case TokenKind::move_number:
        if (line_.is_alive) check_move_number(site_of(index), line_.drift, reporter_);
        return;
      case TokenKind::variation_start:
        return open_variation(index);
      case TokenKind::variation_end:
        return close_variation(index);
      case TokenKind::result:
      case TokenKind::loose_result:
        game_.result_token = &token;
        return;
      case TokenKind::unreadable:
        return take_unreadable(index);
      case TokenKind::glyph:  // The `=` of `d8=` is part of the bad move.
        if (!line_.is_alive && index > 0 && tokens_[index - 1].span.end() == token.span.offset) return;
        break;
      case TokenKind::unclosed_comment:
      case TokenKind::cut_tag:
        line_.is_alive = false;
        break;
      default:
        break;
    }
    check_token(game_.section, index, reporter_);
  }

  MoveSite site_of(std::size_t index) const {
    const bool replaces_move =
        !outer_lines_.empty() && line_.plies == line_.plies_at_start && outer_lines_.back().is_alive;
    return {game_,
            line_.position,
            tokens_[index].span,
            line_.plies,
            outer_lines_.size(),
            index,
            replaces_move ? &outer_lines_.back().position : nullptr};
  }

  void take_move(std::size_t index) {
    if (!line_.is_alive) {
      ++line_.moves_since_fault;
      line_.has_unplayed_move = true;
      return;
    }
    const MoveSite site = site_of(index);
    const Reading reading =
        interpret(*game_.rules, line_.position, written_move(game_.section, tokens_[index]), site.language());
    // The letters are the same for the whole game, so one look is enough.
    const bool is_in_doubt =
        reading.move && has_borrowed_letter(reading.written) && !std::exchange(has_seen_letters_, true);
    if (reading.move && !(is_in_doubt && has_misleading_letter(site))) return play(site, reading);
    if (!reading.move && play_as_two_moves(site, reading)) return;
    const bool is_cut = could_go_on(reading.written) && report_if_cut(game_.section, index, reporter_);
    Fault* fault = is_cut ? nullptr : report_failed_move(site, reading, reporter_);
    if (fault != nullptr && settings_.suggest_repairs && reporter_.wants(*fault->rule)) {
      suggest_repairs(site, {line_.first_token, line_.plies_at_start, start_of_line()}, repair_budget_, *fault);
    }
    line_.before = line_.position;
    kill_line();
    line_.died_at_move = line_.has_unplayed_move = true;
  }

  void play(const MoveSite& site, const Reading& reading) {
    const Position after = play_and_judge(site, reading, reporter_);
    if (game_.section.has_variations) line_.before = line_.position;
    line_.position = after;
    game_.plies.push_back({*reading.move, static_cast<std::uint16_t>(site.depth),
                           static_cast<std::uint32_t>(*site.token), ++line_.plies});
    game_.note_reversible_run(after, site.depth);
  }

  // `1.e4e5` has the form of one move from e4 to e5.
  bool play_as_two_moves(const MoveSite& site, const Reading& whole) {
    if (!whole.written.san.origin.square() || !whole.rivals.empty()) return false;
    const std::string_view text = site.text();
    const std::size_t cut = text.find_first_of("12345678") + 1;
    const auto first = reader::read_move(text.substr(0, cut), site.language());
    const auto second = reader::read_move(text.substr(cut), site.language());
    if (!first || !second || !second->deviations.empty()) return false;
    const Reading first_reading = interpret(site.rules(), line_.position, *first, site.language());
    if (!first_reading.move) return false;
    const Reading second_reading =
        interpret(site.rules(), site.rules().after(line_.position, *first_reading.move), *second, site.language());
    if (!second_reading.move) return false;
    MoveSite part = site;
    part.span.length = static_cast<std::uint32_t>(cut);
    play(part, first_reading);
    const Span rest = Span::between(part.span.end(), site.span.end());
    report_missing_space(game_.section, part.span, rest, reporter_);
    part.span = rest;
    play(part, second_reading);
    return true;
  }

  void take_unreadable(std::size_t index) {
    const bool closes_comment = game_.section.text_of(tokens_[index]).find('}') != std::string_view::npos;
    const bool is_echo = line_.moves_since_fault < quiet_moves_between_faults || (closes_comment && line_.died_at_move);
    if (line_.is_alive || !is_echo) report_unreadable(game_.section, index, reporter_);
    kill_line();
    line_.died_at_move = false;
    line_.has_unplayed_move = true;
  }

  void kill_line() {
    line_.is_alive = false;
    line_.moves_since_fault = 0;
  }

  void open_variation(std::size_t index) {
    const bool follows_move = line_.plies > line_.plies_at_start || line_.has_unplayed_move;
    const bool replaces_bad_move = line_.died_at_move && line_.moves_since_fault == 0;
    const bool can_replay =
        check_variation_start(game_.section, index, follows_move, index == unclosed_variation_, reporter_);
    outer_lines_.push_back(line_);
    const std::uint32_t plies = line_.plies - (line_.is_alive && follows_move ? 1 : 0);
    line_ =
        Line{.position = line_.before,
             .plies = plies,
             .plies_at_start = plies,
             .first_token = index + 1,
             .drift = line_.drift,
             .is_alive = can_replay && !settings_.ignore_variations && (line_.is_alive || replaces_bad_move),
             .moves_since_fault = can_replay && line_.is_alive ? quiet_moves_between_faults : line_.moves_since_fault};
  }

  void close_variation(std::size_t index) {
    if (outer_lines_.empty()) {
      if (line_.is_alive) report_unopened_variation(tokens_[index], reporter_);
      kill_line();
      line_.died_at_move = false;
      return;
    }
    line_ = outer_lines_.back();
    outer_lines_.pop_back();
  }

  const Position& start_of_line() const { return outer_lines_.empty() ? *game_.start : outer_lines_.back().before; }

  Game& game_;
  std::span<const Token> tokens_;
  const Settings& settings_;
  Reporter& reporter_;
  Line line_;
  std::vector<Line> outer_lines_;
  std::optional<std::size_t> unclosed_variation_;
  std::int64_t repair_budget_;
  bool has_seen_letters_ = false;
};

}  // namespace

void replay_movetext(Game& game, const Settings& settings, Reporter& reporter) {
  Replayer(game, settings, reporter).run();
}

}  // namespace pgnlint::lint
