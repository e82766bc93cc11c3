#include "rewrite/fix.hpp"

#include <algorithm>

#include "base/characters.hpp"

namespace pgnlint::lint {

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

// Even a stray comma can be all that parts two games.
bool Fixer::ends_before(const std::string& edited, std::string_view following) {
  const std::string both = std::string(edited).append(following);
  std::size_t end = 0;
  while (end < trim_end(edited).size()) end += linter_.read(both, end, settings_).text.size();
  return end <= edited.size() || trim(following.substr(0, end - edited.size())).empty();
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
    if (!ends_before(edited, game.section.following) || play_of(edited, settings_, linter_, take_next) != original)
      break;
    fixed = {std::move(edited), fixes};
  }
  edits_.clear();
  fixes_ = 0;
  return fixed;
}

}  // namespace pgnlint::lint
