#include "stream/rewrite_tasks.hpp"

#include "text/phrase.hpp"

namespace pgnlint::stream {
namespace {

void put(std::string_view original, std::string_view replacement, const Workplace<Rewritten>& place) {
  if (original.size() >= lint::huge_section_bytes) place.linter = {};  // Its record makes room for the copy.
  place.product.replace(original, replacement);
}

}  // namespace

void Rewritten::replace(std::string_view original, std::string_view replacement) {
  if (replacement != original) changes.push_back({text.size(), replacement.size(), original});
  text += replacement;
}

void Rewritten::clear() {
  text.clear();
  changes.clear();
  troubles.clear();
  fixes = invalid_games = doubtful_games = 0;
}

void FixTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  const auto fixed = fixer_->finish(game, place.linter);
  put(text, fixed ? fixed->text() : text, place);
  if (fixed) place.product.fixes += fixed->fixes;
}

void FormatTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  Rewritten& product = place.product;
  const bool is_doubtful = std::exchange(is_doubtful_, false) && game.is_valid;
  if (game.section.format != lint::Format::pgn) return take_skipped(text, product);  // A member of a zip file.
  if (!game.is_valid && game.is_game()) ++product.invalid_games;
  if (!game.is_valid && drops_invalid_) return;
  const std::size_t offset = game.offset;
  if (const auto formatted = formatter_->format(game, place.linter)) {
    if (is_doubtful) ++product.doubtful_games;
    return put(text, *formatted, place);
  }
  product.troubles.push_back(text::phrase("the game at line {} is left as it is, for {}",
                                          place.locator.move_to(offset).line, formatter_->obstacle()));
  put(text, text, place);
}

}  // namespace pgnlint::stream
