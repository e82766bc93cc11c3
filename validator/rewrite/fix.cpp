#include "rewrite/fix.hpp"

#include <algorithm>

namespace pgnlint::lint {

namespace {

/// Whether nothing that ends the tag section follows the tags. A stray comma does, so removing one can join two games.
bool could_join_next_game(const grammar::Section& section) {
  using grammar::TokenKind;
  return !section.tags.empty() &&
         std::all_of(section.tokens.begin(), section.tokens.end(), [&](const grammar::Token& token) {
           return token.span.offset < section.tags.back().span.offset || token.is_comment() ||
                  token.kind == TokenKind::escape_line || token.kind == TokenKind::odd_space ||
                  token.kind == TokenKind::end_of_file_byte;
         });
}

}  // namespace

void Play::add(const Game& game) {
  if (!game.is_game()) return;
  games_.push_back(
      {game.start, game.start ? game.variant : Variant::standard, game.result, game.is_valid, game.plies.size()});
  for (const Ply& ply : game.plies) turns_.push_back({ply.move, ply.depth, ply.number});
}

Play play_of(std::string_view text, const Settings& settings, Linter& linter,
             const std::function<void(const Fault&, std::size_t)>& sink) {
  Play play;
  for (std::size_t start = 0; start < text.size(); start += linter.game().section.text.size()) {
    play.add(linter.lint(text, start, settings, [&](const Fault& fault) { sink(fault, start); }));
  }
  return play;
}

Fixer::Fixer(Settings settings, Safety boldest) : settings_(std::move(settings)), boldest_(boldest) {
  settings_.suggest_repairs = false;
}

// A fix is taken whole or not at all. One that touches an earlier one waits for the next round.
void Fixer::take(const Fault& fault, std::uint32_t section_offset) {
  if (fault.edits.empty() || fault.safety > boldest_) return;
  const bool is_free = std::all_of(fault.edits.begin(), fault.edits.end(), [&](const Replacement& edit) {
    const Span span = edit.span.shifted(section_offset);
    const auto next = edits_.lower_bound(span.offset);
    const bool clears_next = next == edits_.end() || next->first > span.end();
    return clears_next && (next == edits_.begin() || std::prev(next)->second.span.end() < span.offset);
  });
  if (!is_free) return;
  for (const Replacement& edit : fault.edits)
    edits_[edit.span.offset + section_offset] = {edit.span.shifted(section_offset), edit.text};
  ++fixes_;
}

std::string Fixer::apply(std::string_view text) {
  std::string edited;
  std::size_t copied = 0;
  for (const auto& [offset, edit] : edits_) {
    edited.append(text.substr(copied, offset - copied)).append(edit.text);
    copied = edit.span.end();
  }
  edits_.clear();
  return edited.append(text.substr(copied));
}

std::optional<FixedText> Fixer::finish(const Game& game) {
  if (edits_.empty()) return std::nullopt;

  constexpr int most_rounds = 16;
  Play original;
  original.add(game);
  std::optional<FixedText> fixed;
  for (int round = 0; round < most_rounds && !edits_.empty(); ++round) {
    const std::uint64_t fixes = fixes_;
    std::string edited = apply(fixed ? fixed->text : game.section.text);
    const auto take_next = [this](const Fault& fault, std::size_t start) {
      take(fault, static_cast<std::uint32_t>(start));
    };
    if (play_of(edited, settings_, linter_, take_next) != original) break;
    if (could_join_next_game(linter_.game().section) && !could_join_next_game(game.section) && !game.section.ends_file)
      break;
    fixed = {std::move(edited), fixes};
  }
  edits_.clear();
  fixes_ = 0;
  return fixed;
}

}  // namespace pgnlint::lint
