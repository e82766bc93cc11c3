#include "rules/suggestions.hpp"
#include "rules/describe.hpp"

namespace pgnlint::rules {
namespace {

using repair::Change;
using repair::Repair;

constexpr std::size_t most_suggestions = 3;

/// What one slip of the pen has changed: the first changes of a repair.
struct FirstSlip {
  TextEdit edit;
  std::string condition;
  std::size_t changes = 1;
};

/// Turns the repairs of one line into edits and words.
class Presenter {
 public:
  Presenter(const MoveSite& failed, const repair::WrittenLine& line) : failed_(failed), line_(line) {}

  FirstSlip first_slip_of(const Repair& repair) const {
    const std::span<const Change> changes = repair.changes;
    const Change& first = changes.front();
    const bool has_pair = changes.size() > 1 && changes[1].kind == first.kind;
    if (first.kind == Change::Kind::not_written)
      return insertion(changes.first(has_pair && changes[1].word == first.word ? 2 : 1));
    if (first.kind == Change::Kind::not_played)
      return removal(first, has_pair && changes[1].word == first.word + 1 ? 2 : 1);
    if (auto swapped = swap(repair)) return *std::move(swapped);
    const std::string played = line_.spelling(first.played);
    return {{span_at(first.word), played},
            phrase("{} was `{}`, not {}", move_name(first), played, backticked(text_at(first.word)))};
  }

  std::string outcome(const Repair& repair, std::size_t changes_told) const {
    const Change& last_told = repair.changes[changes_told - 1];
    const std::size_t from = last_told.ply + (last_told.kind == Change::Kind::not_played ? 0 : 1);
    const std::size_t untold = repair.changes.size() - changes_told;
    if (untold > 0) {
      const Change& next = repair.changes[changes_told];
      const std::string more = untold == 1 ? "one more change," : phrase("{} more changes, the next", untold);
      return phrase("the {} needs {} at {}", failed_.depth == 0 ? "game" : "variation", more, move_name(next));
    }
    const std::size_t plies = repair.moves.size() - from;
    if (plies == 0 && !line_.is_cut)
      return failed_.depth == 0 ? "the whole game is legal" : "the whole variation is legal";
    const std::string_view which = line_.is_cut ? "next" : "remaining";
    return plies == 0   ? "it is legal"
           : plies == 1 ? phrase("the {} ply is legal", which)
                        : phrase("the {} {} plies are legal", which, plies);
  }

 private:
  Span span_at(std::size_t word) const { return line_.words[word].span; }
  Span span_of(std::size_t word, std::size_t count) const {
    return Span::between(span_at(word).offset, span_at(word + count - 1).end());
  }
  std::string_view text_at(std::size_t word) const { return failed_.game.text_of(span_at(word)); }
  std::string quoted_words(std::size_t word, std::size_t count) const {
    return backticked(count == 1 ? std::string(text_at(word)) : phrase("{} {}", text_at(word), text_at(word + 1)));
  }
  bool is_blacks(const Change& change) const {
    return failed_.game.mover_of(line_.number_of(change.ply)) == Color::black;
  }
  std::string move_name(const Change& change) const {
    return phrase("{}move {}", is_blacks(change) ? "Black's " : "",
                  failed_.game.move_number_of(line_.number_of(change.ply)));
  }

  FirstSlip insertion(std::span<const Change> lost) const {
    const Change& first = lost.front();
    const std::string moves =
        line_.spelling(first.played) + (lost.size() > 1 ? " " + line_.spelling(lost.back().played) : "");
    const bool follows_word = is_blacks(first) && first.word > 0;
    return {follows_word ? TextEdit{{span_at(first.word - 1).end(), 0}, " " + moves}
                         : TextEdit{{span_at(first.word).offset, 0}, moves + " "},
            phrase("`{}` was left out at {}", moves, move_name(first)), lost.size()};
  }

  FirstSlip removal(const Change& first, std::size_t count) const {
    const auto repeats = [&](std::size_t back) {
      return first.word >= back && quoted_words(first.word - back, count) == quoted_words(first.word, count);
    };
    return {{span_of(first.word, count), ""},
            phrase("{} at {} was {}", quoted_words(first.word, count), move_name(first),
                   repeats(1) || repeats(2) ? "written twice" : "never played"),
            count};
  }

  /// Two plies, of one side or both, or two whole moves. The numbers and comments between them stay where they are.
  std::optional<FirstSlip> swap(const Repair& repair) const {
    const Change& first = repair.changes.front();
    chess::Position before = line_.start;
    for (const chess::Move move : std::span(repair.moves).first(first.ply)) line_.rules->play(before, move);
    for (const std::vector<std::size_t>& order : {std::vector<std::size_t>{2, 3, 0, 1}, {1, 0}, {2, 1, 0}}) {
      const std::size_t count = order.size();
      if (first.word + count > line_.words.size() || first.ply + count > repair.moves.size()) continue;
      std::string text;
      chess::Position position = before;
      bool fits = true;
      for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
          text +=
              failed_.game.text_of(Span::between(span_at(first.word + i - 1).end(), span_at(first.word + i).offset));
        text += text_at(first.word + order[i]);
        fits = fits && repair.plies_of_words[first.word + i] == first.ply + i &&
               line_.move_named(first.word + order[i], position) == repair.moves[first.ply + i];
        line_.rules->play(position, repair.moves[first.ply + i]);
      }
      if (!fits) continue;
      const std::size_t each = count == 4 ? 2 : 1;
      const auto is_inside = [&](const Change& change) { return change.word < first.word + count; };
      return FirstSlip{
          {span_of(first.word, count), text},
          phrase("{} at {} and {} were swapped", quoted_words(first.word, each), move_name(first),
                 quoted_words(first.word + count - each, each)),
          static_cast<std::size_t>(std::count_if(repair.changes.begin(), repair.changes.end(), is_inside))};
    }
    return std::nullopt;
  }

  const MoveSite& failed_;
  const repair::WrittenLine& line_;
};

}  // namespace

void add_suggestions(const MoveSite& failed, const game::LineStart& start, repair::Effort& effort, Fault& fault) {
  const auto words = repair::words_at(failed.game, failed.token.value());
  if (effort.is_spent() || words.empty() || words.front().kind == repair::Word::Kind::prose) return;
  const auto line = repair::line_around(failed, start);
  if (!line) return;
  const Presenter presenter(failed, *line);
  bool has_several_slips = false;
  for (const Repair& repair : search_first_changes(*line, effort)) {
    if (repair.changes.empty() || fault.repairs.size() == most_suggestions) continue;
    FirstSlip slip = presenter.first_slip_of(repair);
    const auto is_same = [&](const TextEdit& edit) {
      return edit.span == slip.edit.span && edit.text == slip.edit.text;
    };
    if (std::any_of(fault.repairs.begin(), fault.repairs.end(), is_same)) continue;
    has_several_slips = has_several_slips || (fault.repairs.empty() && slip.changes < repair.changes.size());
    // Beside a single slip that explains everything, a chain of them is no help.
    if (slip.changes < repair.changes.size() && !has_several_slips) continue;
    fault.note(phrase("if {}, {}", slip.condition, presenter.outcome(repair, slip.changes)));
    fault.repairs.push_back(std::move(slip.edit));
  }
  if (has_several_slips) fault.note("`pgnlint repair` mends several slips at once");
}

void explain_by_signal(const Game& game, const game::ResultSignal& signal, bool with_suggestion, Fault& fault) {
  const bool is_pair = signal.tokens.size() > 1;
  const auto text_of = [&](std::size_t token) { return backticked(game.text_of(game.section.tokens[token].span)); };
  fault.message +=
      phrase("; {} {} an electronic board's signal for `{}`",
             is_pair ? phrase("{} and {}", text_of(signal.tokens.front()), text_of(signal.tokens.back())) : "it",
             !signal.has_both_kings ? "may be"
             : is_pair              ? "look like"
                                    : "looks like",
             to_string(signal.result));
  fault.note(phrase("{}, and may record that as moves", how_signaled(signal.result)));
  if (const text::Edits edits = removal_of(game, signal); with_suggestion && edits.size() == 1) fault.repairs = edits;
}

}  // namespace pgnlint::rules
