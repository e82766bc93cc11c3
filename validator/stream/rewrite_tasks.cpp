#include "stream/rewrite_tasks.hpp"

#include "base/characters.hpp"
#include "chess/fen.hpp"
#include "rules/across_games.hpp"
#include "text/escape.hpp"
#include "text/line_ends.hpp"
#include "text/phrase.hpp"

namespace pgnlint::stream {
namespace {

void put(std::string_view original, std::string_view replacement, const Workplace<Rewritten>& place) {
  if (original.size() >= lint::huge_section_bytes) place.linter = {};  // Its record makes room for the copy.
  place.product.replace(original, replacement);
}

/// Whether all its comments and variations are closed. If not, a copy of it would run into the next game.
bool is_balanced(const reader::Section& section) {
  return section.kind == reader::SectionKind::game && !section.ends_in_variation && !section.ends_in_comment();
}

bool is_annotated(const reader::Section& section) {
  return section.has_variations || std::any_of(section.tokens.begin(), section.tokens.end(),
                                               [](const Token& token) { return token.is_comment(); });
}

/// A game that starts in the position, with what else its line says as a comment.
std::string as_game(const lint::JudgedGame& position) {
  const std::string_view rest = trim(position.section.text.substr(position.fen->span.end()));
  return text::phrase(
      "[FEN \"{}\"]\n\n{}{}\n", to_fen(*position.rules, *position.start),
      rest.empty() ? "" : "{" + text::replaced(text::replaced(std::string(rest), "{", "("), "}", ")") + "} ",
      to_string(position.result));
}

void end_with_empty_line(std::string_view copied, text::Buffer& out) {
  for (auto ends = text::count_line_ends(copied.substr(trim_end(copied).size())); ends < 2; ++ends) out += '\n';
}

}  // namespace

void Rewritten::clear() {
  PatchedText::clear();
  troubles.clear();
  fixes = invalid_games = unended_games = doubtful_games = 0;
  duplicates = {};
  leaves_text_out = false;
}

void FixTask::begin_part(const Part& part) {
  piece_ = part.piece;
  rewrite::Fixer::TextTest may_write;
  if (piece_ != nullptr) may_write = [piece = piece_](std::string_view text) { return piece->can_hold(text); };
  fixer_.emplace(part.settings, boldest_, std::move(may_write));
}

void FixTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  const std::size_t offset = game.offset;
  const auto fixed = fixer_->finish(game, place.linter);
  if (piece_ == nullptr) put(text, fixed ? fixed->text() : text, place);
  if (!fixed) return;
  (piece_ != nullptr ? piece_fixes_ : place.product.fixes) += fixed->fixes;
  if (piece_ != nullptr) add_differences(offset, text, fixed->text(), piece_edits_);
}

void FixTask::end_part(Rewritten& product) {
  if (piece_ == nullptr) return;
  const auto edits = piece_->in_host(std::exchange(piece_edits_, {}));
  const std::uint64_t fixes = std::exchange(piece_fixes_, 0);
  if (!edits) return take_skipped(piece_->original(), product);
  product.replace(piece_->original(), piece_->edited_original(*edits));
  product.fixes += fixes;
}

void FormatTask::begin_part(const Part& part) {
  part_ = &part;
  is_excerpt_ = plan_.is_excerpt || part.document.host;
  lint::Settings settings = part.settings;
  settings.format = lint::Format::pgn;
  formatter_.emplace(settings, plan_.stripped);
}

void FormatTask::take_fault(const findings::Fault& fault) {
  is_doubtful_ = is_doubtful_ || (!fault.edits.empty() && fault.safety == findings::Safety::unsafe);
  if (!plan_.drops_duplicates || fault.rule != &rules::duplicate_game_rule()) return;
  is_duplicate_ = true;
  has_other_result_ = rules::tells_of_other_result(fault);
}

void FormatTask::take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  Rewritten& product = place.product;
  const bool is_doubtful = std::exchange(is_doubtful_, false) && game.is_valid;
  if (std::exchange(is_duplicate_, false)) {
    product.duplicates.add({1, is_annotated(game.section) ? 1U : 0U, has_other_result_ ? 1U : 0U});
    return;
  }
  const bool is_pgn = game.section.format == lint::Format::pgn;  // A member of a zip file may be of another.
  if (!is_pgn && game.is_game() && part_->piece != nullptr) return write_position(game, place);
  if (is_excerpt_ && (!is_pgn || !game.is_game())) {
    product.leaves_text_out = product.leaves_text_out || !trim(text).empty();
    return;
  }
  if (!is_pgn) return take_skipped(text, product);
  write_game(game, is_doubtful, place);
}

void FormatTask::write_position(const lint::JudgedGame& position, const Workplace<Rewritten>& place) {
  if (!position.is_valid || !position.start) {
    ++place.product.invalid_games;
    if (!plan_.drops_invalid) ++place.product.unended_games;
    return;
  }
  const std::string text = as_game(position);
  lint::Settings settings{.replay = part_->settings.replay};
  formatter_->start_anew();
  place.linter.lint({text}, settings, {.on_section = [&](const lint::JudgedGame& game) {
                      const std::string_view written = game.section.text;
                      place.product.text += formatter_->format(game, place.linter).value_or(written);
                    }});
}

void FormatTask::write_game(const lint::JudgedGame& game, bool is_doubtful, const Workplace<Rewritten>& place) {
  const std::string_view text = game.section.text;
  Rewritten& product = place.product;
  const bool is_valid = game.is_valid;
  const bool lacks_only_result = part_->piece != nullptr && game.result_token == nullptr && is_balanced(game.section);
  const bool may_be_copied =
      !is_excerpt_ || lacks_only_result || (game.result_token != nullptr && is_balanced(game.section));
  if (!is_valid && game.is_game()) ++product.invalid_games;
  if (!is_valid && plan_.drops_invalid) return;
  if (!is_valid && !may_be_copied) {
    ++product.unended_games;
    return;
  }
  const std::size_t offset = game.offset;
  const Result result = game.result;
  if (is_excerpt_) formatter_->start_anew();
  const auto formatted = formatter_->format(game, place.linter);
  if (!formatted) {
    product.troubles.push_back(text::phrase("the game at line {} is left {}, for {}",
                                            place.source.locator.move_to(offset).line,
                                            may_be_copied ? "as it is" : "out", formatter_->obstacle()));
    place.hand_on();  // So that it is told before the findings of later games, wherever the batch ends.
    if (!may_be_copied) return;
  }
  if (formatted && is_doubtful) ++product.doubtful_games;
  const bool is_copied = !is_valid || !formatted;
  if (part_->piece == nullptr) {
    put(text, formatted.value_or(text), place);
    if (is_excerpt_ && is_copied) end_with_empty_line(text, product.text);
  } else if (is_copied) {
    product.text +=
        text::phrase("{}\n{}\n", trim(text), lacks_only_result ? std::string(to_string(result)) + '\n' : "");
  } else {
    product.text += *formatted;
  }
}

}  // namespace pgnlint::stream
