#include "stream/rewrite_tasks.hpp"

#include "base/characters.hpp"
#include "text/line_ends.hpp"
#include "text/phrase.hpp"

namespace pgnlint::stream {
namespace {

void put(std::string_view original, std::string_view replacement, const Workplace<Rewritten>& place) {
  if (original.size() >= lint::huge_section_bytes) place.linter = {};  // Its record makes room for the copy.
  place.product.replace(original, replacement);
}

/// Else it may have ended only because of what followed it, and would run into another neighbour.
bool has_own_end(const lint::JudgedGame& game) {
  const reader::Section& section = game.section;
  return section.kind == reader::SectionKind::game && game.result_token != nullptr && !section.ends_in_variation &&
         !section.ends_in_comment();
}

void end_with_empty_line(std::string_view copied, text::Buffer& out) {
  for (auto ends = text::count_line_ends(copied.substr(trim_end(copied).size())); ends < 2; ++ends) out += '\n';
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
  fixes = invalid_games = unended_games = doubtful_games = 0;
  leaves_text_out = false;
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
  const bool is_pgn = game.section.format == lint::Format::pgn;  // A member of a zip file may be of another.
  if (plan_.is_excerpt && (!is_pgn || !game.is_game())) {
    product.leaves_text_out = product.leaves_text_out || !trim(text).empty();
    return;
  }
  if (!is_pgn) return take_skipped(text, product);
  const bool is_valid = game.is_valid;
  const bool may_be_copied = !plan_.is_excerpt || has_own_end(game);
  if (!is_valid && game.is_game()) ++product.invalid_games;
  if (!is_valid && plan_.drops_invalid) return;
  if (!is_valid && !may_be_copied) {
    ++product.unended_games;
    return;
  }
  const std::size_t offset = game.offset;
  if (plan_.is_excerpt) formatter_->start_anew();
  const auto formatted = formatter_->format(game, place.linter);
  if (!formatted) {
    product.troubles.push_back(text::phrase("the game at line {} is left {}, for {}",
                                            place.source.locator.move_to(offset).line,
                                            may_be_copied ? "as it is" : "out", formatter_->obstacle()));
    place.hand_on();  // So that it is told before the findings of later games, wherever the batch ends.
    if (!may_be_copied) return;
  }
  if (formatted && is_doubtful) ++product.doubtful_games;
  put(text, formatted.value_or(text), place);
  if (plan_.is_excerpt && (!is_valid || !formatted)) end_with_empty_line(text, product.text);
}

}  // namespace pgnlint::stream
