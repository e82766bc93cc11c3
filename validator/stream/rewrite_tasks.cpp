#include "stream/rewrite_tasks.hpp"

#include "text/phrase.hpp"

namespace pgnlint::stream {

void Rewritten::replace(std::string_view original, std::string_view replacement) {
  if (replacement != original) changes.push_back({text.size(), replacement.size(), std::string(original)});
  text += replacement;
}

void Rewritten::clear() {
  text.clear();
  changes.clear();
  troubles.clear();
  fixes = invalid_games = 0;
}

void FixTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const auto fixed = fixer_->finish(game);
  place.product.replace(game.section.text, fixed ? fixed->text : game.section.text);
  if (fixed) place.product.fixes += fixed->fixes;
}

void FormatTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  Rewritten& product = place.product;
  if (game.section.format != lint::Format::pgn) return take_skipped(text, product);  // A member of a zip file.
  if (!game.is_valid) {
    if (game.is_game()) ++product.invalid_games;
    return take_skipped(text, product);
  }
  if (const auto formatted = formatter_->format(game)) return product.replace(text, *formatted);
  product.troubles.push_back(
      text::phrase("the game at line {} is left as it is, for its new text would not read the same",
                   place.locator.move_to(game.offset).line));
  product.text += text;
}

}  // namespace pgnlint::stream
