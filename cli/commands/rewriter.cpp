#include "commands/rewriter.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::commands {
namespace {

using pipeline::Document;
using Target = RewritePlan::Target;

/// `git apply` follows no symlink, so a patch names the file behind it.
std::string name_in_patch(const Document& document) {
  std::error_code error;
  const input::Path real = std::filesystem::canonical(document.input.path, error);
  return config::relative_name(error || !std::filesystem::is_regular_file(real, error) ? document.name : real.string());
}

}  // namespace

Rewriter::Rewriter(Run& run, RewritePlan plan) : run_(run), plan_(std::move(plan)) {
  if (plan_.target == Target::stream) joined_.emplace(run);
  if (!has_one_output()) drop_repeats(run_.inputs());
  if (plan_.is_read_again) std::for_each(run_.inputs().begin(), run_.inputs().end(), input::make_readable_twice);
  inputs_ = run_.inputs();
  if (!has_one_output())
    run_.skipped().outside_files = std::erase_if(inputs_, [](const input::Input& input) { return input.is_outside; });
}

pipeline::Purpose Rewriter::purpose() const {
  const bool patches = plan_.target == Target::in_place || plan_.target == Target::diff;
  return patches ? pipeline::Purpose::patch : pipeline::Purpose::copy;
}

template <typename Action>
void Rewriter::attempt(const Document& document, Action action) {
  if (current_->has_failed) return;
  try {
    action();
  } catch (const text::Failure& failure) {
    current_->has_failed = true;
    current_->file.reset();
    run_.fail(document.name, std::string("not rewritten: ") + failure.what());
  }
}

void Rewriter::begin_document(const Document& document) {
  current_ = std::make_unique<Current>();
  Current& current = *current_;
  if (!document.encoding.empty() && !has_one_output()) current.encoder = encoding::encoder_of(document.encoding);
  current.changes_encoding = document.is_wide && plan_.is_reformat && !has_one_output();
  if (plan_.target == Target::diff) current.diff.emplace(run_.output(), name_in_patch(document));
  if (plan_.target == Target::in_place && !document.input.is_standard_input)
    current.file.emplace(document.input.path, document.stamp);
  if (joined_) joined_->begin_document(document);
  if (document.has_byte_order_mark && !has_one_output()) attempt(document, [&] { keep(byte_order_mark); });
  // Without a mark the new UTF-8 would be read in the named encoding.
  if (current.changes_encoding && !document.has_byte_order_mark && !document.named_encoding.empty())
    attempt(document, [&] { change("", byte_order_mark); });
}

void Rewriter::take(const pipeline::Delivery<jobs::Rewritten>& delivery) {
  const Document& document = delivery.document;
  const jobs::Rewritten& rewritten = delivery.product;
  run_.report(delivery);
  for (const auto& [at, message] : rewritten.remarks)
    run_.console().write(text::phrase("{}:{}:{}: {}\n", text::shown_name(document.name), at.line, at.column, message));
  current_->fixes += rewritten.counts.fixes;
  attempt(document, [&] {
    rewritten.for_each_piece(
        current_->line, plan_.is_reformat, [&](std::string_view text) { keep(text); },
        [&](std::string_view before, std::string_view after) { change(before, after); });
  });
}

std::string Rewriter::encoded(std::string_view text) {
  std::string bytes;
  if (!current_->encoder(text, bytes) || !text.empty()) throw text::Failure("its new text does not fit its encoding");
  return bytes;
}

void Rewriter::keep(std::string_view text) {
  if (text.empty()) return;
  if (current_->changes_encoding) return change(text, text);
  const std::string bytes = current_->encoder ? encoded(text) : "";
  if (current_->encoder) text = bytes;
  if (current_->diff) {
    current_->diff->keep(text);
  } else if (current_->file) {
    current_->file->keep(text);
  } else {
    write_to_output(text);
  }
}

void Rewriter::change(std::string_view before, std::string_view after) {
  current_->has_changed = true;
  const std::string bytes = current_->encoder && !current_->changes_encoding ? encoded(after) : std::string(after);
  if (current_->diff) {
    current_->diff->change(current_->encoder ? encoded(before) : std::string(before), bytes);
  } else if (current_->file) {
    current_->file->change(bytes);
  } else {
    write_to_output(bytes);
  }
}

void Rewriter::write_to_output(std::string_view bytes) {
  if (plan_.target == Target::list || bytes.empty()) return;
  if (joined_) return joined_->write(bytes);
  if (plan_.write_piped) return plan_.write_piped(bytes);
  run_.output().write(bytes);
}

void Rewriter::end_document(const Document& document, const std::string& error) {
  if (joined_) joined_->end_document();
  attempt(document, [&] {
    if (current_->diff) current_->diff->finish();
    if (!error.empty() || !current_->has_changed) return;
    if (current_->file) current_->file->finish();
    if (plan_.target == Target::list) run_.output().write(text::shown_name(document.name) + '\n');
    if (plan_.target == Target::list || plan_.target == Target::diff) {
      if (document.input.policy->fail_on() != options::FailOn::never) run_.note_findings();
    }
    ++changed_files_;
    fixes_ += current_->fixes;
  });
  current_.reset();
}

}  // namespace pgnlint::cli::commands
