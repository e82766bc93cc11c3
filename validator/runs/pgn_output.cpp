#include "runs/pgn_output.hpp"

#include "text/unicode.hpp"

namespace pgnlint::runs {

config::FilePolicy policy_of_output(Run& run, const std::string& path) {
  const std::string& piped = run.options().stdin_filename;
  const std::string name = !path.empty() && path != "-" ? path : piped.empty() ? "-" : piped;
  return run.policies().of_file(name)->for_file(name);
}

jobs::Join join_of(Run& run, const std::string& path) {
  return {.has_several_inputs = run.inputs().size() > 1,
          .reading = rewrite::ReadingSettings::of(policy_of_output(run, path).settings)};
}

// Only a byte order mark wins over a named encoding.
std::string_view mark_of(Run& run, const std::string& path) {
  const std::string encoding = policy_of_output(run, path).encoding;
  return !encoding.empty() && !text::names_utf8(encoding) ? byte_order_mark : "";
}

void PgnOutput::begin_document(const pipeline::Document& document) {
  is_pgn_ = !document.foreign_kind;
  joiner_.begin_document();
  if (document.has_byte_order_mark && !document.is_wide) mark_ = byte_order_mark;
}

void PgnOutput::write(std::string_view text) {
  if (!is_pgn_ || text.empty()) return;
  if (std::exchange(is_empty_, false)) run_.output().write(mark_);
  run_.output().write(joiner_.gap(false));
  run_.output().write(joiner_.pass(text));
}

void PgnOutput::end_document() {
  run_.output().write(joiner_.end_document());
  if (joiner_.has_converted()) run_.note_converted_file();
}

}  // namespace pgnlint::runs
