#include "rewrite/mender.hpp"

#include "base/characters.hpp"
#include "text/phrase.hpp"

namespace pgnlint::rewrite {
namespace {

using findings::Replacement;
using game::Fact;
using repair::WrittenLine;
using text::phrase;
using Edits = std::vector<Replacement>;

constexpr int most_rounds = 16;
constexpr std::size_t most_bytes = std::size_t{1} << 20U;

bool breaks_line(const Fact& fact) {
  return fact.kind == Fact::Kind::refused_move || fact.kind == Fact::Kind::unreadable_move;
}

/// Then the moves that seem to be missing stand in the text, and none may be made up for them.
bool has_lost_brace(const game::Game& game) {
  return std::any_of(game.facts.begin(), game.facts.end(),
                     [](const Fact& fact) { return fact.kind == Fact::Kind::runaway_comment; });
}

std::string edited(std::string_view text, const Edits& edits) {
  std::string result;
  std::size_t copied = 0;
  for (const Replacement& edit : edits) {
    result.append(text.substr(copied, edit.span.offset - copied)).append(edit.text);
    copied = edit.span.end();
  }
  return result.append(text.substr(copied));
}

/// Where an offset lay before all these rounds of edits.
std::uint32_t as_written(std::uint32_t offset, const std::vector<Edits>& rounds) {
  for (auto edits = rounds.rbegin(); edits != rounds.rend(); ++edits) {
    for (const Replacement& edit : *edits) {
      if (offset < edit.span.offset) break;
      const auto length = static_cast<std::uint32_t>(edit.text.size());
      if (offset < edit.span.offset + length) {
        offset = edit.span.offset;
        break;
      }
      offset = offset - length + edit.span.length;
    }
  }
  return offset;
}

std::vector<chess::Move> main_line_moves(const game::Game& game) {
  std::vector<chess::Move> moves;
  for (const game::Ply ply : game.plies) {
    if (ply.depth == 0) moves.push_back(ply.move);
  }
  return moves;
}

/// Two sheets that are both legal give no hint as to which is right.
std::optional<Remark> disagreement(const game::Game& game, const std::vector<chess::Move>& others) {
  std::size_t index = 0;
  for (const game::Ply ply : game.plies) {
    if (ply.depth != 0 || index == others.size() || ply.move == others[index++]) continue;
    return Remark{game.span_of(ply).offset,
                  phrase("is valid, and so is the other sheet, but they differ from {}'s move {}",
                         game.mover_of(ply.number), game.move_number_of(ply.number))};
  }
  return std::nullopt;
}

}  // namespace

Mender::Mender(lint::Settings settings) : settings_(std::move(settings)) { settings_.suggest_repairs = false; }

Mending Mender::take(const lint::JudgedGame& game, std::optional<std::string_view> other_sheet) {
  std::optional<WrittenLine> other_line;
  std::optional<Remark> doubt;
  const auto read_other = [&](const lint::JudgedGame& other) {
    if (!other.is_game() || !other.start) return;
    if (!game.is_valid) other_line = repair::main_line_of(other);
    if (game.is_valid && other.is_valid) doubt = disagreement(game, main_line_moves(other));
  };
  if (other_sheet && game.is_game()) linter_.lint({*other_sheet}, settings_, {.on_section = read_other});

  Mending mending = game.is_valid || !game.is_game() ? Mending() : mend(game, other_line ? &*other_line : nullptr);
  if (doubt) mending.remarks.push_back(*doubt);
  lead_.add(game.section, Lead::ending_of(game), mending.text ? *mending.text : game.section.text);
  return mending;
}

Mending Mender::mend(const lint::JudgedGame& game, const WrittenLine* other_sheet) {
  const reader::Section& section = game.section;
  if (section.text.size() > most_bytes)
    return {.remarks = {{game.heading().offset, "is not mended: it has more than 1 MiB of text"}}};
  effort_ = repair::Effort::for_repair();
  Mending mending{std::string(section.text)};
  std::vector<Edits> rounds;
  Remark obstacle{game.heading().offset, "it has too many broken lines"};
  for (int count = 0; count < most_rounds; ++count) {
    const StandIn text(
        lead_.before(section), [&](std::string& whole) { whole += *mending.text; }, section.following);
    Round round = run_round(text, count == 0 ? other_sheet : nullptr, mending.remarks);
    if (round.is_valid && count > 0) {
      std::stable_sort(mending.moves.begin(), mending.moves.end(),
                       [](const MendedMove& a, const MendedMove& b) { return a.offset < b.offset; });
      return mending;
    }
    if (round.obstacle) obstacle = {as_written(round.obstacle->offset, rounds), round.obstacle->text};
    if (round.obstacle || round.is_valid) break;
    for (MendedMove& move : round.mended.moves) {
      move.offset = as_written(move.offset, rounds);
      mending.moves.push_back(std::move(move));
    }
    mending.text = edited(*mending.text, round.mended.edits);
    rounds.push_back(std::move(round.mended.edits));
  }
  mending.remarks.push_back({obstacle.offset, "is not mended: " + obstacle.text});
  return {.remarks = std::move(mending.remarks)};
}

Mender::Round Mender::run_round(const StandIn& text, const WrittenLine* other_sheet, std::vector<Remark>& remarks) {
  Round round;
  std::optional<Remark> first_error;
  std::size_t games = 0;
  const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    if (game.offset >= text.begin() && fault.rule->severity == Severity::error && !first_error)
      first_error = {fault.span.offset, fault.message};
  };
  const auto take_section = [&](const lint::JudgedGame& game) {
    if (game.offset < text.begin() || !game.is_game() || ++games > 1) return;
    round.is_valid = game.is_valid;
    if (!game.is_valid && !first_error)
      first_error = {game.heading().offset,
                     phrase("it has an error of the rule `{}`, which is off", game.first_error->name)};
    if (!game.is_valid && game.offset == text.begin() && !has_lost_brace(game))
      mend_outermost_lines(game, other_sheet, round, remarks);
  };
  if (!text.lint(linter_, settings_, {take_fault, take_section}) || games != 1)
    return {.obstacle = first_error.value_or(Remark{0, "it would run into the text around it"})};
  if (round.obstacle && first_error && first_error->offset == round.obstacle->offset)
    round.obstacle->text += "; " + first_error->text;
  if (!round.is_valid && !round.obstacle && round.mended.edits.empty()) round.obstacle = first_error;
  return round;
}

void Mender::mend_outermost_lines(const game::Game& game, const WrittenLine* other_sheet, Round& round,
                                  std::vector<Remark>& remarks) {
  if (std::none_of(game.facts.begin(), game.facts.end(), breaks_line)) return;
  std::size_t outermost = SIZE_MAX;
  game::Walker scout(game);
  for (const Fact& fact : game.facts) {
    if (breaks_line(fact)) outermost = std::min(outermost, scout.site_of(fact).depth);
  }
  game::Walker walker(game);
  for (const Fact& fact : game.facts) {
    if (!breaks_line(fact)) continue;
    const game::MoveSite failed = walker.site_of(fact);
    if (failed.depth != outermost) continue;
    const auto line = repair::line_around(failed, walker.start_of_line());
    if (!line) return round.mended.edits.clear();
    const bool has_other = other_sheet != nullptr && failed.depth == 0;
    const auto aligned = has_other ? columns_of(*line, *other_sheet) : std::nullopt;
    if (has_other && !aligned)
      remarks.push_back({game.heading().offset, "has little in common with the other sheet, which is not used"});
    const auto repairs = search_repairs(*line, aligned ? *aligned : columns_of(*line), effort_);
    if (repairs.empty()) {
      round.obstacle = {failed.span.offset,
                        effort_.is_spent() ? "it has too many broken lines" : "no likely game fits its moves"};
      return;
    }
    MendedLine mended = write_repair(game, *line, repairs);
    std::move(mended.edits.begin(), mended.edits.end(), std::back_inserter(round.mended.edits));
    std::move(mended.moves.begin(), mended.moves.end(), std::back_inserter(round.mended.moves));
  }
}

}  // namespace pgnlint::rewrite
