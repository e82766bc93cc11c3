#include "jobs/rewritten.hpp"

namespace pgnlint::jobs {

void FormatCounts::add(const FormatCounts& more) {
  invalid_games += more.invalid_games;
  uncopied_games += more.uncopied_games;
  doubtful_games += more.doubtful_games;
  doubtful_texts += more.doubtful_texts;
  texts_left_out += more.texts_left_out;
  duplicates += more.duplicates;
  kept_duplicates += more.kept_duplicates;
}

void Rewritten::clear() {
  PatchedText::clear();
  troubles.clear();
  fixes = 0;
  counts = {};
}

void replace_section(std::string_view original, std::string_view replacement,
                     const pipeline::TaskContext<Rewritten>& context) {
  if (original.size() >= lint::huge_section_bytes) context.linter = {};  // Its record makes room for the copy.
  context.product.replace(original, replacement);
}

}  // namespace pgnlint::jobs
