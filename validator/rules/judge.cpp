#include "rules/judge.hpp"

#include <utility>

#include "game/tokens.hpp"
#include "game/walk.hpp"
#include "rules/file.hpp"
#include "rules/illegal_move.hpp"
#include "rules/move_number.hpp"
#include "rules/moves.hpp"
#include "rules/movetext.hpp"
#include "rules/other_notation.hpp"
#include "rules/required_tags.hpp"
#include "rules/suggestions.hpp"

namespace pgnlint::rules {
namespace {

/// Hands each fact of the replay to its family.
class FactJudge {
 public:
  FactJudge(const Game& game, bool with_suggestions, Reporter& reporter)
      : game_(game), reporter_(reporter), with_suggestions_(with_suggestions) {}

  /// Then the rest of the movetext has the same fault, and is not judged.
  bool is_in_other_notation() const { return is_in_other_notation_; }

  void judge(const game::Fact& fact) {
    using Kind = game::Fact::Kind;
    const reader::Section& section = game_.section;
    const Token& token = section.tokens[fact.token];
    switch (fact.kind) {
      case Kind::aside:
        if (game::is_lone_question(section, fact.token)) return judge_lone_question(fact);
        return check_token(section, fact.token, reporter_);
      case Kind::wrong_number:
        return numbers_.report(site_of(fact), reporter_);
      case Kind::new_start:
        return report_joined_games(site_of(fact), reporter_);
      case Kind::runaway_comment:
        if (!leads_to_refusal(fact, runaway_comment_reach)) report_runaway_comment(site_of(fact), reporter_);
        return;
      case Kind::misspelled_move:
      case Kind::null_move:
        return judge_played(site_of(fact));
      case Kind::joined_moves:
        return report_joined_moves(site_of(fact), reporter_);
      case Kind::refused_move:
        return judge_refused(site_of(fact));
      case Kind::unreadable_move:
      case Kind::unreadable_word:
        return judge_unreadable(fact);
      case Kind::cut_word:
        if (other_notation_at(section, fact.token)) return judge_unreadable(fact);  // A paste has no last line end.
        return report_cut_word(section, token, reporter_);
      case Kind::unopened_variation:
        return report_unopened_variation(section, token, reporter_);
      case Kind::unclosed_variation:
        return report_unclosed_variation(section, token, reporter_);
      case Kind::empty_variation:
        return report_empty_variation(section, fact.token, reporter_);
      case Kind::variation_before_move:
        return report_variation_before_move(token, reporter_);
    }
  }

 private:
  MoveSite site_of(const game::Fact& fact) { return (walker_ ? *walker_ : walker_.emplace(game_)).site_of(fact); }

  /// Whether a move is refused within so many tokens. Its finding then names this cause.
  bool leads_to_refusal(const game::Fact& cause, std::size_t reach) const {
    for (const game::Fact* fact = &cause; fact != game_.facts.data() + game_.facts.size(); ++fact) {
      if (fact->token > cause.token + reach) break;
      if (fact->kind == game::Fact::Kind::refused_move) return true;
    }
    return false;
  }

  void judge_lone_question(const game::Fact& fact) {
    if (leads_to_refusal(fact, 3)) return;
    const bool is_followed_by_play = game_.plies.size() > 0 && game_.plies[game_.plies.size() - 1].token > fact.token;
    const Token& marks = game_.section.tokens[fact.token];
    if (is_followed_by_play || marks.span.length > 2 || game::stands_for_move(game_.section, fact.token))
      return check_token(game_.section, fact.token, reporter_);
    report_doubtful_question(game_.section, marks, reporter_);
  }

  void judge_unreadable(const game::Fact& fact) {
    const Span word = game_.section.tokens[fact.token].span;
    const auto cause = other_notation_at(game_.section, fact.token);
    is_in_other_notation_ = cause.has_value();
    if (const auto joined = cause ? std::nullopt : move_without_space(game_.section, fact.token)) {
      if (!std::exchange(has_spaced_move_, true))  // It is a habit, and so one fault.
        report_other_notation(game_.section, word, phrase("write {} without a space", backticked(*joined)), reporter_);
      return;
    }
    if (!cause && fact.breaks_line() && report_slip(site_of(fact))) return;
    Fault& fault = cause ? report_other_notation(game_.section, word, *cause, reporter_)
                         : report_unreadable(game_.section, word, reporter_);
    if (fact.breaks_line() && with_suggestions_) suggest_repairs(site_of(fact), fault);
  }

  void judge_played(const MoveSite& site) { check_legal_move(site, site.read().value(), reporter_); }

  bool report_slip(const MoveSite& site) {
    const auto slip = slip_at(site);
    if (slip) report_other_notation(game_.section, site.span, *slip, reporter_);
    return slip.has_value();
  }

  void judge_refused(const MoveSite& site) {
    if (report_slip(site)) return;
    Fault& fault = report_refused_move(site, site.read().value(), reporter_);
    const auto signal = site.depth == 0 ? game::result_signal_at(game_, site.token.value()) : std::nullopt;
    if (signal && (signal->has_both_kings || !signal->ends_with_capture))
      explain_by_signal(game_, *signal, with_suggestions_, fault);
    if (!signal || !signal->has_both_kings) suggest_repairs(site, fault);
  }

  void suggest_repairs(const MoveSite& failed, Fault& fault) {
    if (with_suggestions_ && reporter_.wants(*fault.rule))
      add_suggestions(failed, walker_->start_of_line(), effort_, fault);
  }

  const Game& game_;
  Reporter& reporter_;
  bool with_suggestions_;
  repair::Effort effort_ = repair::Effort::for_suggestions();
  std::optional<game::Walker> walker_;
  WrongNumbers numbers_;
  bool is_in_other_notation_ = false;
  bool has_spaced_move_ = false;
};

[[gnu::noinline]] void judge_by_optional_rules(const Game& game, Reporter& reporter) {
  check_commands(game, reporter);
  check_self_pairing(game, reporter);
  check_draw_claims(game, reporter);
  if (game.main_line_is_whole) {
    check_adjudication(game, reporter);
    check_stated_ending(game, reporter);
  }
  if (reporter.rules().has_export_rules()) check_export_format(game, reporter);
}

void judge_pgn_game(const Game& game, bool with_suggestions, Reporter& reporter) {
  if (!game.facts.empty() && report_merge_conflict(game.section, reporter)) return;
  if (!game.has_plain_tags) check_tags(game, reporter);
  check_dates(game, reporter);
  check_required_tags(game, reporter);
  check_setup(game, reporter);
  if (!game.has_known_variant) return;
  FactJudge facts(game, with_suggestions, reporter);
  for (const game::Fact& fact : game.facts) {
    if (!game.is_cut_at(game.section.tokens[fact.token].span)) facts.judge(fact);
    if (facts.is_in_other_notation()) return;
  }
  check_result(game, reporter);
  if (game.main_line_is_whole) check_as_arbiter(game, reporter);
  if (reporter.rules().has_optional_rules()) judge_by_optional_rules(game, reporter);
}

}  // namespace

void judge(const Game& game, bool with_suggestions, Reporter& reporter) {
  using reader::SectionKind;
  switch (game.section.kind) {
    case SectionKind::too_large:
    case SectionKind::too_deep:
      return report_limit(game.section, reporter);
    case SectionKind::interlude:
      if (report_merge_conflict(game.section, reporter)) return;
      for (std::size_t i = 0; i < game.section.tokens.size(); ++i) check_token(game.section, i, reporter);
      return;
    case SectionKind::game:
      break;
  }
  if (game.section.format != reader::Format::pgn) return check_position_line(game, reporter);
  judge_pgn_game(game, with_suggestions, reporter);
}

}  // namespace pgnlint::rules
