#pragma once

#include "embedded/lifted.hpp"
#include "lint/linter.hpp"
#include "pipeline/batch.hpp"
#include "text/locator.hpp"

namespace pgnlint::pipeline {

/// What is linted in one go: a whole batch, a text of a column, or a snippet of a host.
struct Part {
  const Document& document;
  std::size_t index;  // In its batch.
  lint::Passage passage;
  const lint::Settings& settings;
  text::Locator& locator;                  // It takes the passage's offsets.
  std::string_view skipped{};              // What stands before it and is not linted.
  const findings::Fault* fault = nullptr;  // Of all of it. The span counts from the passage's beginning.
  const embedded::Lifted* snippet = nullptr;
};

/// Takes batches apart. It keeps its memory from one to the next.
class PartReader {
 public:
  using Visitor = std::function<void(const Part&)>;

  /// The caller lends the linter, which is free again whenever `visit` is called.
  void for_each(const Batch& batch, lint::Linter& linter, const Visitor& visit);

 private:
  static void visit_texts(const Batch& batch, lint::Linter& linter, const Visitor& visit);
  void visit_snippets(const Batch& batch, lint::Linter& linter, const Visitor& visit);

  embedded::Lifted lifted_;
  lint::Settings snippet_settings_;
};

}  // namespace pgnlint::pipeline
