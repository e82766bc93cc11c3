#include "pipeline/parts.hpp"

#include "base/characters.hpp"
#include "lint/file_kind.hpp"
#include "rules/file.hpp"

namespace pgnlint::pipeline {
namespace {

using findings::Fault;

const Fault* if_wanted(const Fault* fault, const lint::Settings& settings) {
  return fault != nullptr && settings.rules.has(*fault->rule) ? fault : nullptr;
}

const Fault* if_wanted(const std::optional<Fault>& fault, const lint::Settings& settings) {
  return if_wanted(fault ? &*fault : nullptr, settings);
}

std::optional<Fault> fault_of(const Document& document) {
  if (document.foreign_kind) return rules::not_pgn_fault(*document.foreign_kind);
  return document.is_wide ? std::optional(rules::wide_encoding_fault(document.encoding)) : std::nullopt;
}

void visit_whole(const Batch& batch, const PartReader::Visitor& visit) {
  const Document& document = *batch.document;
  const std::string_view text = batch.text.view();
  const std::size_t end = batch.is_skipped ? batch.begin : batch.end;
  const std::optional<Fault> fault = batch.is_first ? fault_of(document) : std::nullopt;
  text::Locator locator(text, batch.begin, batch.location, batch.file_offset);
  visit({.document = document,
         .index = 0,
         .passage = {.text = text,
                     .begin = batch.begin,
                     .end = end,
                     .breaks_off = !batch.error.empty(),
                     .follows_result = batch.follows_result},
         .settings = document.settings,
         .locator = locator,
         .skipped = text.substr(end, batch.end - end),
         .fault = if_wanted(fault, document.settings)});
}

/// Most snippets start as games do, and are not read twice for this.
bool holds_no_game(std::string_view text, const lint::Settings& settings, lint::Linter& linter) {
  return settings.format == lint::Format::pgn && !trim(text).starts_with("1. ") &&
         lint::kind_without_games(text, settings, linter.reader());
}

}  // namespace

void PartReader::for_each(const Batch& batch, lint::Linter& linter, const Visitor& visit) {
  const Document& document = *batch.document;
  if (document.is_column()) return visit_texts(batch, linter, visit);
  if (document.host && !document.foreign_kind) return visit_snippets(batch, linter, visit);
  visit_whole(batch, visit);
}

void PartReader::visit_texts(const Batch& batch, lint::Linter& linter, const Visitor& visit) {
  const lint::Settings& settings = batch.document->settings;
  for (std::size_t index = 0; index < batch.column.texts.size(); ++index) {
    std::string_view text = batch.column.texts[index];
    const std::size_t mark_bytes = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    text.remove_prefix(mark_bytes);
    std::optional<Fault> fault;
    if (const auto kind = lint::foreign_kind_of(text, "", settings, true, linter.reader())) {
      fault = rules::not_pgn_fault(*kind);
      text = text.substr(0, 0);
    }
    text::Locator locator(text, 0, {}, mark_bytes);
    visit({.document = *batch.document,
           .index = index,
           .passage = {.text = text, .number = batch.column.texts_before + index + 1},
           .settings = settings,
           .locator = locator,
           .fault = if_wanted(fault, settings)});
  }
}

void PartReader::visit_snippets(const Batch& batch, lint::Linter& linter, const Visitor& visit) {
  const Document& document = *batch.document;
  const std::string_view host = batch.text.view();
  snippet_settings_ = document.settings;
  snippet_settings_.replay.needs_results = false;
  text::Locator locator(host, batch.begin, batch.location, batch.file_offset);
  std::size_t index = 0;
  std::size_t passed = batch.begin;
  const auto skip_to = [&](std::size_t offset, const Fault* fault) {
    const std::string_view skipped = embedded::Extent{std::exchange(passed, offset), offset}.in(host);
    locator.follow(nullptr);
    visit({document,
           index++,
           {host, offset, offset},
           snippet_settings_,
           locator,
           skipped,
           if_wanted(fault, snippet_settings_)});
  };
  for (const embedded::Snippet& snippet : batch.snippets) {
    if (snippet.fault) {
      skip_to(snippet.extent.begin, snippet.fault.get());
      continue;
    }
    lifted_.lift(host, snippet, document.embedding);
    snippet_settings_.format = lifted_.format();
    if (holds_no_game(lifted_.text(), snippet_settings_, linter)) {
      const Fault fault = rules::no_game_fault(lifted_.original());
      skip_to(snippet.extent.begin, &fault);
      continue;
    }
    const std::string_view skipped =
        embedded::Extent{std::exchange(passed, snippet.extent.end), snippet.extent.begin}.in(host);
    locator.follow(&lifted_.map());
    visit({document, index++, {lifted_.text()}, snippet_settings_, locator, skipped, nullptr, &lifted_});
  }
  skip_to(batch.end, nullptr);
}

}  // namespace pgnlint::pipeline
