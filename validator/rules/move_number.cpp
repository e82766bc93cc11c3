#include "rules/move_number.hpp"

#include "game/tokens.hpp"
#include "rules/describe.hpp"
#include "rules/illegal_move.hpp"

namespace pgnlint::rules {
namespace {

constexpr Rule wrong_move_number{
    .name = "wrong-move-number",
    .group = "movetext",
    .summary = "A move number is not the number of its move.",
    .why =
        "Moves may be missing or written twice. Numbers that go on from a wrong one are the same fault. The fix is "
        "unsafe where the count jumps in the middle of a line and stays off.",
    .wrong = "1. e4 e5 3. Nf3 *",
    .right = "1. e4 e5 2. Nf3 *",
};

Span digits_of(const reader::Section& section, const Token& number) {
  const std::string_view text = section.text_of(number);
  return Span::of(text.substr(0, text.find_first_not_of("0123456789")), section.text);
}

/// Whether the number is only a sign of a fault that gets its own finding: a bad move, or the file's sudden end.
bool belongs_to_other_fault(const MoveSite& site) {
  constexpr std::size_t furthest = 8;
  const reader::Section& section = site.game.section;
  const auto following = section.tokens.subspan(*site.token + 1);
  for (const Token& token : following.first(std::min(following.size(), furthest))) {
    if (token.kind == TokenKind::unreadable) return true;
    if (token.is_move())
      return !game::interpret(site.rules(), site.position, game::written_move(section, token), site.language()).move;
  }
  return following.empty() && section.ends_file();
}

/// Corrects this number and those that go on from it, in its line and that line's variations.
std::vector<Replacement> renumber(const MoveSite& site, std::int64_t shift) {
  const reader::Section& section = site.game.section;
  std::vector<Replacement> edits;
  std::vector<std::int64_t> plies{std::int64_t{site.position.fullmove_number} * 2 + index_of(site.position.turn)};
  for (const Token& token : section.tokens.subspan(*site.token)) {
    if (token.is_move()) ++plies.back();
    if (token.kind == TokenKind::variation_start) plies.push_back(plies.back() - 1);
    if (token.kind == TokenKind::variation_end) plies.pop_back();
    if (plies.empty() || token.kind == TokenKind::unreadable) break;
    if (token.kind != TokenKind::move_number) continue;
    if (game::number_in(section, token) - plies.back() / 2 == shift) {
      edits.push_back({digits_of(section, token), std::to_string(plies.back() / 2)});
    } else if (plies.size() == 1) {
      break;
    }
  }
  return edits;
}

}  // namespace

RuleList move_number_rules() {
  static constexpr std::array list{&wrong_move_number};
  return list;
}

void WrongNumbers::report(const MoveSite& site, Reporter& reporter) {
  const std::uint32_t expected = site.position.fullmove_number;
  const std::int64_t written = game::number_in(site.game.section, site.game.section.tokens[*site.token]);
  const std::int64_t shift = written - expected;
  while (!drifts_.empty() && drifts_.back().last_offset < site.span.offset) drifts_.pop_back();
  if ((!drifts_.empty() && drifts_.back().shift == shift) || belongs_to_other_fault(site)) return;
  std::vector<Replacement> edits = renumber(site, shift);
  drifts_.push_back({shift, edits.back().span.offset});
  std::string right(site.text().substr(0, 24));
  right.replace(0, edits.front().span.length, edits.front().text);
  Fault& fault = report_at(
      site, reporter, wrong_move_number,
      phrase("{} stands before {}'s move {}: write {}", quoted(site), site.position.turn, expected, backticked(right)));
  if (edits.size() > 1)
    fault.note(phrase("the count stays off for {}", text::counted(edits.size() - 1, "more number")));
  if (site.plies_before == 0 && site.game.tags.find(TagName::fen) != nullptr)
    fault.note(phrase("the FEN starts the game at move {}", expected));
  note_runaway_comment(site, fault);
  const bool restarts = written == 1 && site.plies_before > 1 && site.depth == 0 && site.position.turn == Color::white;
  if (restarts) fault.note(std::string(new_game_hint));
  fault.safety = restarts || (edits.size() > 1 && site.plies_before > 0) ? Safety::unsafe : Safety::safe;
  fault.edits = std::move(edits);
}

}  // namespace pgnlint::rules
