#include "jobs/rewritten.hpp"

namespace pgnlint::jobs {

void RewriteCounts::add(const RewriteCounts& more) {
  using Counts = RewriteCounts;
  for (const auto count : {&Counts::fixes, &Counts::invalid_games, &Counts::uncopied_games, &Counts::repaired_games,
                           &Counts::changed_moves, &Counts::doubtful_moves, &Counts::doubtful_games,
                           &Counts::doubtful_texts, &Counts::renamed_players, &Counts::texts_left_out})
    this->*count += more.*count;
}

void Rewritten::replace(std::string_view original, std::string_view replacement) {
  if (replacement != original) changes_.push_back({text.size(), replacement.size(), original});
  text += replacement;
}

void Rewritten::replace(std::string_view original, const text::Edits& edits) {
  std::size_t kept = 0;
  for (const text::TextEdit& edit : edits) {
    text += original.substr(kept, edit.span.offset - kept);
    replace(edit.span.in(original), edit.text);
    kept = edit.span.end();
  }
  text += original.substr(kept);
}

void Rewritten::clear() {
  text::Buffer memory = std::move(text);
  *this = {};
  (text = std::move(memory)).clear();
}

void Rewritten::for_each_piece(text::LineWatch& line, bool starts_lines,
                               const std::function<void(std::string_view)>& keep,
                               const std::function<void(std::string_view, std::string_view)>& change) const {
  std::size_t taken = 0;
  const auto keep_until = [&](std::size_t offset) {
    const std::string_view piece = text.view().substr(taken, offset - taken);
    line.pass(piece);
    keep(piece);
  };
  for (const Replaced& each : changes_) {
    keep_until(each.offset);
    const std::string_view after = text.view().substr(each.offset, each.length);
    if (starts_lines && !line.is_at_start() && !after.empty()) change("", "\n");
    line.pass(after);
    change(each.original, after);
    taken = each.offset + each.length;
  }
  keep_until(text.size());
}

}  // namespace pgnlint::jobs
