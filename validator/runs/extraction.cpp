#include "runs/extraction.hpp"

#include "text/phrase.hpp"

namespace pgnlint::runs {

using collate::Entry;

Extraction::Extraction(Run& run, const jobs::ExtractPlan& plan, std::optional<collate::FileNames> split)
    : run_(run),
      plan_(plan),
      mark_(mark_of(run, run.options().output)),
      collator_({plan.run.drops_copies, !plan.run.sort_order.empty(), plan.run.selection.limit},
                [this](const Entry& entry) { write(entry); }) {
  if (split) split_.emplace(std::move(*split), plan.run.games_per_file);
  if (const auto& path = plan.run.rest) {
    run.plan_output("rest", *path);
    rest_.emplace(*path, &run.crew());
    mark_of_rest_ = mark_of(run, *path);
  }
}

pipeline::Totals Extraction::process() {
  select::Selection selection = plan_.run.selection;
  if (!plan_.writes_games_as_they_come()) selection.limit.reset();
  pipeline::Totals totals =
      run_.process(run_.inputs(), pipeline::Purpose::copy,
                   pipeline::LintJob(jobs::ExtractTask(plan_), run_.side_reporting(), selection), *this);
  try {
    if (!run_.is_cut_short()) collator_.finish();
  } catch (const input::ReaderGone&) {
    run_.note_reader_gone();
  }
  for (const std::string& path : split_ ? split_->paths() : std::vector<std::string>()) {
    run_.plan_output("output", path);
    ++files_of_split_;
  }
  return totals;
}

Status Extraction::finish() {
  return run_.finish([this] {
    std::vector<output::FinishedFile> files;
    if (split_) files = split_->write([this](const std::string& path) { return mark_of(run_, path); });
    if (rest_) files.push_back(rest_->finish());
    return files;
  });
}

std::string Extraction::about_copies() const {
  const collate::BestCopies::Counts& copies = collator_.copy_counts();
  if (!plan_.run.drops_copies) return "";
  return text::phrase(
      "; {} dropped{}", text::counted(copies.dropped, "duplicate"),
      copies.kept_apart > 0 ? text::phrase(", and {} kept for other notes or another result", copies.kept_apart) : "");
}

void Extraction::begin_document(const pipeline::Document& document) {
  if (run_.replaces_input() && !has_text_ && document.has_byte_order_mark && !document.is_wide) mark_ = byte_order_mark;
  chosen_joiner_.begin_document();
  rest_joiner_.begin_document();
}

void Extraction::add_text(Entry::Kind kind, std::string_view text) {
  if (!text.empty()) collator_.add({kind, text});
}

void Extraction::take(const pipeline::Delivery<jobs::Extracted>& delivery) {
  run_.report(delivery);
  for (std::string_view entries = delivery.product.entries.view(); !entries.empty();) {
    Entry entry = Entry::unpack(entries);
    const bool is_rest = entry.kind == Entry::Kind::rest;
    jobs::TextJoiner& joiner = is_rest ? rest_joiner_ : chosen_joiner_;
    has_text_ = has_text_ || !is_rest;
    if (!plan_.copies_lines) add_text(is_rest ? Entry::Kind::rest : Entry::Kind::text, joiner.gap(entry.starts_line));
    entry.text = joiner.pass(entry.text);
    collator_.add(entry);
  }
}

void Extraction::end_document(const pipeline::Document& /*document*/, const std::string& /*error*/) {
  add_text(Entry::Kind::text, chosen_joiner_.end_document());
  add_text(Entry::Kind::rest, rest_joiner_.end_document());
  if (chosen_joiner_.has_converted() || rest_joiner_.has_converted()) run_.note_converted_file();
}

void Extraction::write(const Entry& entry) {
  run_.throw_if_stopped();
  const bool is_rest = entry.kind == Entry::Kind::rest;
  if (is_rest && !rest_) return;
  if (!is_rest && split_) {
    if (entry.kind == Entry::Kind::game) split_->add(entry.name_key, entry.text);
    return;
  }
  output::Output& output = is_rest ? *rest_ : run_.output();
  output.write(std::exchange(is_rest ? mark_of_rest_ : mark_, {}));
  output.write(entry.text);
}

}  // namespace pgnlint::runs
