#include "rules/suggestions.hpp"

#include "repair/search.hpp"

namespace pgnlint::rules {
namespace {

using game::LineStart;
using repair::Repair;
using repair::Slip;

/// Turns the repairs of one line into edits and words.
class Presenter {
 public:
  Presenter(const MoveSite& failed, const LineStart& start, std::span<const Span> spans)
      : failed_(failed), start_(start), spans_(spans) {}

  void add(const Repair& repair, Fault& fault) const {
    std::string condition;
    switch (repair.slip) {
      case Slip::miswritten:
        fault.repairs.push_back({spans_[repair.at], spelling(repair)});
        condition =
            phrase("{} was `{}`, not {}", move_name(repair.at), spelling(repair), backticked(text_at(repair.at)));
        break;
      case Slip::swapped:
        fault.repairs.push_back(swap(repair));
        condition = phrase(
            "{} at {} and {} were swapped", backticked(words(repair.at, repair.removed == 4 ? 2 : 1)),
            move_name(repair.at),
            backticked(repair.removed == 4 ? words(repair.at + 2, 2) : words(repair.at + repair.removed - 1, 1)));
        break;
      case Slip::left_out:
        fault.repairs.push_back(insertion(repair));
        condition = phrase("`{}` was left out at {}", spelling(repair), move_name(repair.at));
        break;
      case Slip::written_twice:
      case Slip::never_played:
        fault.repairs.push_back({removed_span(repair), ""});
        condition = phrase("{} at {} was {}", backticked(words(repair.at, repair.removed)), move_name(repair.at),
                           repair.slip == Slip::written_twice ? "written twice" : "never played");
        break;
    }
    fault.note(phrase("if {}, {}", condition, outcome(repair)));
  }

 private:
  std::string_view text_at(std::size_t at) const { return failed_.game.text_of(spans_[at]); }
  std::uint32_t ply_at(std::size_t at) const { return start_.plies + static_cast<std::uint32_t>(at) + 1; }
  std::uint32_t number_at(std::size_t at) const { return failed_.game.move_number_of(ply_at(at)); }
  bool is_black_at(std::size_t at) const { return failed_.game.mover_of(ply_at(at)) == Color::black; }
  std::string move_name(std::size_t at) const {
    return phrase("{}move {}", is_black_at(at) ? "Black's " : "", number_at(at));
  }
  Span removed_span(const Repair& repair) const {
    return Span::between(spans_[repair.at].offset, spans_[repair.at + repair.removed - 1].end());
  }

  std::string words(std::size_t at, std::size_t count) const {
    return count == 1 ? std::string(text_at(at)) : phrase("{} {}", text_at(at), text_at(at + 1));
  }

  std::string spelling(const Repair& repair) const {
    std::string text;
    for (const WrittenMove& move : repair.inserted)
      text += (text.empty() ? "" : " ") + to_string(move.san, failed_.language());
    return text;
  }

  // The numbers and comments between the moves stay where they are.
  Replacement swap(const Repair& repair) const {
    std::string text;
    for (std::size_t i = 0; i < repair.removed; ++i) {
      if (i > 0)
        text += failed_.game.text_of(Span::between(spans_[repair.at + i - 1].end(), spans_[repair.at + i].offset));
      text += text_at(repair.at + (repair.removed == 4 ? (i + 2) % 4 : repair.removed - 1 - i));
    }
    return {removed_span(repair), text};
  }

  Replacement insertion(const Repair& repair) const {
    if (is_black_at(repair.at) && repair.at > 0) return {{spans_[repair.at - 1].end(), 0}, " " + spelling(repair)};
    return {{spans_[repair.at].offset, 0}, spelling(repair) + " "};
  }

  std::string outcome(const Repair& repair) const {
    const std::size_t plies = repair.reach - repair.at - repair.removed;
    const bool is_whole = repair.reach == spans_.size() && plies < repair::furthest_ahead;
    if (plies == 0) return failed_.depth == 0 ? "the whole game is legal" : "the whole variation is legal";
    const std::string_view which = is_whole ? "remaining" : "next";
    return plies == 1 ? phrase("the {} ply is legal", which) : phrase("the {} {} plies are legal", which, plies);
  }

  const MoveSite& failed_;
  const LineStart& start_;
  std::span<const Span> spans_;
};

}  // namespace

void suggest_repairs(const MoveSite& failed, const LineStart& start, std::int64_t& budget, Fault& fault) {
  const repair::WrittenLine line = repair::line_around(failed, start, budget);
  if (budget <= 0) return;
  const Presenter presenter(failed, start, line.spans);
  for (const Repair& repair : search_repairs(line, budget)) presenter.add(repair, fault);
}

}  // namespace pgnlint::rules
