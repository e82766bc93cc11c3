#include "rewrite/repairer.hpp"

#include <utility>

#include "game/outcome.hpp"
#include "rewrite/closing.hpp"
#include "text/phrase.hpp"
#include "text/source_map.hpp"

namespace pgnlint::rewrite {
namespace {

using game::Fact;
using repair::WrittenLine;
using text::Edits;
using text::phrase;
using text::TextEdit;

constexpr std::string_view too_much_work = "it has too many broken lines";
constexpr std::size_t most_rounds = 16;
constexpr std::size_t most_bytes = std::size_t{1} << 20U;

std::size_t least_broken_depth(const game::Game& game) {
  std::size_t depth = SIZE_MAX;
  game::Walker walker(game);
  for (const Fact& fact : game.facts) {
    if (fact.breaks_line()) depth = std::min(depth, walker.site_of(fact).depth);
  }
  return depth;
}

/// Then the moves that seem to be missing stand in the text, and none may be made up for them.
bool has_lost_brace(const game::Game& game) {
  return std::any_of(game.facts.begin(), game.facts.end(),
                     [](const Fact& fact) { return fact.kind == Fact::Kind::runaway_comment; });
}

Remark contradiction(std::uint32_t offset, std::string_view word, Result result, Result told) {
  return {offset,
          phrase("has the result `{}`, though `{}` means `{}` there", to_string(result), word, to_string(told))};
}

/// With what its closing word says, if it has no other.
Result result_of_sheet(const game::Game& sheet) {
  const auto word = sheet.result == Result::unknown ? closing_word_of(sheet) : std::nullopt;
  return word && (word->result || sheet.main_line_is_whole) ? result_told_by(*word, sheet) : sheet.result;
}

/// Where an offset lay before all these rounds of edits.
std::uint32_t as_written(std::size_t offset, const std::vector<Edits>& rounds) {
  for (std::size_t round = rounds.size(); round-- > 0;) offset = text::SourceMap::of(rounds[round]).in_source(offset);
  return static_cast<std::uint32_t>(offset);
}

std::uint32_t once_edited(std::uint32_t offset, const Edits& edits) {
  std::size_t moved = offset;
  for (const TextEdit& edit : edits) {
    if (edit.span.offset < offset)
      moved = moved + edit.text.size() - std::min(edit.span.length, offset - edit.span.offset);
  }
  return static_cast<std::uint32_t>(moved);
}

/// Repairs one game in rounds, since a broken line hides the faults of its variations.
class Rounds {
 public:
  Rounds(const game::Game& game, const OtherSheet* other, bool wants_other_readings)
      : section_(game.section),
        heading_(game.heading().offset),
        other_(other),
        wants_other_readings_(wants_other_readings),
        text_(section_.text) {}

  RepairedGame run(const std::string& lead, const lint::Settings& settings, lint::Linter& linter) {
    while (!obstacle_) {
      const NewText text(
          lead, [&](std::string& whole) { whole += text_; }, section_.following, section_.follows_result);
      if (is_valid_or_repaired(text, settings, linter)) return finished();
      if (past_edits_.size() == most_rounds) obstacle_ = {heading_, std::string(too_much_work)};
      text_ = edited(text_, edits_);
      for (RepairedMove& move : moves_) move.new_offset = once_edited(move.new_offset, edits_);
      past_edits_.push_back(std::exchange(edits_, {}));
    }
    remarks_.push_back({obstacle_->offset, "is not mended: " + obstacle_->text});
    return {.remarks = std::move(remarks_)};
  }

 private:
  RepairedGame finished() {
    std::stable_sort(moves_.begin(), moves_.end(),
                     [](const RepairedMove& a, const RepairedMove& b) { return a.offset < b.offset; });
    return {std::move(text_), std::move(moves_), std::move(remarks_)};
  }

  void remark(const Remarks& more) {
    for (const Remark& each : more) remarks_.push_back({as_written(each.offset, past_edits_), each.text});
  }

  /// Returns whether the text is valid. If not, it leaves edits or an obstacle.
  bool is_valid_or_repaired(const NewText& text, const lint::Settings& settings, lint::Linter& linter) {
    std::optional<Remark> first_error;
    std::optional<Remark> misfit;
    std::size_t games = 0;
    bool is_valid = false;
    const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
      if (game.offset >= text.begin() && fault.rule->severity == Severity::error && !first_error)
        first_error = {fault.span.offset, fault.message};
    };
    const auto take_section = [&](const lint::JudgedGame& game) {
      if (game.offset < text.begin() || !game.is_game() || ++games > 1) return;
      is_valid = game.is_valid;
      if (game.offset == text.begin() && game.start && edit_ending(game)) return;
      if (is_valid) return remark(other_ != nullptr ? disagreements(game, *other_) : Remarks());
      if (!first_error)
        first_error = {heading_, phrase("it has an error of the rule `{}`, which is off", game.first_error->name)};
      if (game.offset == text.begin() && !has_lost_brace(game)) misfit = repair_outermost_lines(game);
    };
    const bool stands_alone = text.lint(linter, settings, {take_fault, take_section}) && games == 1;
    if (obstacle_ || (stands_alone && !misfit && !edits_.empty())) return false;
    if (stands_alone && is_valid && !past_edits_.empty()) return true;

    Remark cause = misfit.value_or(first_error.value_or(Remark{heading_, "it would run into the text around it"}));
    const bool is_as_written = !has_changed_moves_;  // Later errors speak of positions that nobody has seen.
    if (misfit && is_as_written && first_error && first_error->offset == misfit->offset)
      cause.text += "; " + first_error->text;
    obstacle_ = {as_written(cause.offset, past_edits_), cause.text};
    return false;
  }

  void take_out(const game::Game& game, const game::ResultSignal& signal) {
    const auto later = game.section.tokens.subspan(signal.tokens.front());
    const std::uint32_t offset = later.front().span.offset;
    if (std::any_of(later.begin(), later.end(),
                    [](const Token& token) { return token.kind == TokenKind::variation_start; })) {
      obstacle_ = {as_written(offset, past_edits_),
                   "its last moves look like an electronic board's signal, but have a variation"};
      return;
    }
    auto shorter = without_last_moves(game, signal.tokens.size());
    if (!shorter) return;
    remark({{offset, phrase("{} an electronic board's signal of the result, which is taken out",
                            signal.has_both_kings ? "ends with" : "may end with")}});
    for (RepairedMove& move : shorter->moves) move.is_in_doubt = !signal.has_both_kings;
    if (closing_word_ && !closing_word_->result) closing_word_->result = signal.result;
    take(*std::move(shorter));
  }

  /// What tells the result goes first, so that no move is made up for it. Returns whether it leaves edits.
  bool edit_ending(const game::Game& game) {
    if (past_edits_.empty() && (closing_word_ = closing_word_of(game))) {
      take(as_comment(game, *closing_word_));
    } else if (const auto signal = illegal_signal_of(game, other_ != nullptr)) {
      take_out(game, *signal);
    } else if (closing_word_ && game.main_line_is_whole) {
      const Result told = result_told_by(*std::exchange(closing_word_, std::nullopt), game);
      const Result known = known_result_of(game);
      const Result result = known != Result::unknown ? known
                            : game.outcome.on_board  ? game::result_of(*game.outcome.on_board)
                                                     : told;
      RepairedMove& word = moves_.front();
      word.ply_number = game.main_line_plies + 1;
      word.played = to_string(result);
      if (game.result == Result::unknown) edits_ = with_result(game, result);
      if (result != told) remarks_.push_back(contradiction(word.offset, *word.written, result, told));
    }
    return !edits_.empty() || obstacle_;
  }

  /// Returns where nothing fits. It leaves no edits if a line's fault is no slip.
  std::optional<Remark> repair_outermost_lines(const game::Game& game) {
    if (std::none_of(game.facts.begin(), game.facts.end(), std::mem_fn(&Fact::breaks_line))) return std::nullopt;
    const std::size_t outermost = least_broken_depth(game);
    game::Walker walker(game);
    for (const Fact& fact : game.facts) {
      if (!fact.breaks_line()) continue;
      const game::MoveSite failed = walker.site_of(fact);
      if (failed.depth != outermost) continue;
      const auto line = repair::line_around(failed, walker.start_of_line());
      if (!line) {
        edits_.clear();
        break;
      }
      if (!repair_line(game, *line, failed.depth == 0)) {
        const std::string_view cause =
            effort_.is_spent()  ? too_much_work
            : failed.depth == 0 ? "no likely game fits its moves"
                                : "no likely line fits this variation, which `--ignore-variations` passes over";
        return Remark{failed.span.offset, std::string(cause)};
      }
    }
    return std::nullopt;
  }

  bool repair_line(const game::Game& game, const WrittenLine& line, bool is_main_line) {
    const bool has_other = other_ != nullptr && is_main_line && !has_changed_moves_;
    const auto aligned = has_other ? columns_of(line, other_->line) : std::nullopt;
    const std::vector<repair::Column> columns = aligned ? *aligned : columns_of(line);
    if (has_other && line.plies_before > 0) remark({{heading_, "breaks too late for the other sheet to be used"}});
    remark(unread_runs(line, columns));
    const std::vector<repair::Repair> repairs = search_repairs(line, columns, effort_);
    if (repairs.empty()) return false;
    take(write_repair(game, line, repairs, wants_other_readings_));
    has_changed_moves_ = has_changed_moves_ || is_main_line;
    return true;
  }

  void take(RepairedLine repaired) {
    std::move(repaired.edits.begin(), repaired.edits.end(), std::back_inserter(edits_));
    for (RepairedMove& move : repaired.moves) {
      move.new_offset = move.offset;
      move.offset = as_written(move.offset, past_edits_);
      for (OtherReading& other : move.other_readings) {
        for (TextEdit& edit : other.edits)
          edit.span =
              Span::between(as_written(edit.span.offset, past_edits_), as_written(edit.span.end(), past_edits_));
      }
      moves_.push_back(std::move(move));
    }
  }

  const reader::Section& section_;
  std::uint32_t heading_;
  const OtherSheet* other_;
  bool wants_other_readings_;
  repair::Effort effort_ = repair::Effort::for_repair();
  std::string text_;
  bool has_changed_moves_ = false;
  std::optional<ClosingWord>
      closing_word_;  // Once it is a comment, and until its result is written. It is the first of `moves_`.
  Edits edits_;
  std::vector<Edits> past_edits_;
  std::vector<RepairedMove> moves_;
  Remarks remarks_;
  std::optional<Remark> obstacle_;
};

}  // namespace

Repairer::Repairer(lint::Settings settings, bool wants_other_readings)
    : settings_(std::move(settings)), wants_other_readings_(wants_other_readings) {
  settings_.suggest_repairs = false;
}

RepairedGame Repairer::take(const lint::JudgedGame& game, std::optional<std::string_view> other_text) {
  std::optional<OtherSheet> other;
  const auto read_other = [&](const lint::JudgedGame& sheet) {
    if (sheet.is_game() && sheet.start) other = {repair::main_line_of(sheet), result_of_sheet(sheet)};
  };
  if (other_text) linter_.lint({*other_text}, settings_, {.on_section = read_other});

  RepairedGame repaired;
  const auto word = game.is_game() && game.main_line_is_whole ? closing_word_of(game) : std::nullopt;
  const bool has_result_in_words = word && game.result == Result::unknown;
  if (game.is_game() && game.is_valid && !has_result_in_words) {
    repaired.remarks = signs_of_lost_moves(game);
    if (word && word->result && word->result != game.result)
      repaired.remarks.push_back(
          contradiction(word->span.offset, game.text_of(word->span), game.result, *word->result));
    for (Remark& remark : other ? disagreements(game, *other) : Remarks())
      repaired.remarks.push_back(std::move(remark));
  } else if (game.is_game() && game.section.text.size() > most_bytes) {
    repaired.remarks = {{game.heading().offset, "is not mended: it has more than 1 MiB of text"}};
  } else if (game.is_game()) {
    repaired = Rounds(game, other ? &*other : nullptr, wants_other_readings_)
                   .run(lead_.before(game.section), settings_, linter_);
  }
  if (other_text && !other)
    repaired.remarks.push_back({game.heading().offset, "has no other sheet, for that one's start cannot be read"});
  lead_.add(game.section, Lead::ending_of(game), repaired.text ? *repaired.text : game.section.text);
  return repaired;
}

}  // namespace pgnlint::rewrite
