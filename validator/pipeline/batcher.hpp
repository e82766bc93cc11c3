#pragma once

#include "input/source.hpp"
#include "pipeline/batch.hpp"
#include "reader/section.hpp"

namespace pgnlint::pipeline {

/// Cuts documents into batches, only ever where the grammar would start a section.
class Batcher {
 public:
  Batcher(std::size_t batch_bytes, BatchSink sink) : batch_bytes_(batch_bytes), sink_(std::move(sink)) {}

  /// A failed read ends the document, and is told in its last batch.
  void cut(std::shared_ptr<const Document> document, input::Source& source);
  /// The same for a host, between its snippets.
  void cut_host(std::shared_ptr<const Document> document, input::Source& source);
  /// One batch without text.
  void pass_over(std::shared_ptr<const Document> document, std::string error);

 private:
  struct Cut {
    std::size_t offset;
    bool follows_result = false;
  };

  void start(std::shared_ptr<const Document> document);
  void fill(input::Source& source, std::size_t wanted);
  void look_for_a_game(input::Source& source);
  std::optional<Cut> find_cut(std::size_t limit);
  void skip_rest_of_section(input::Source& source);
  text::Buffer text_from(std::size_t offset);
  void hand_on(std::size_t end, bool is_skipped, bool next_follows_result = false);
  std::string_view text() const { return batch_.text.view(); }

  std::size_t batch_bytes_;
  BatchSink sink_;
  reader::SectionReader reader_;
  Batch batch_;
  text::Buffer spare_;
  std::string error_;
  bool is_lent_ = false;  // The batch's text is the source's.
  bool is_at_end_ = false;
  bool is_done_ = false;
};

}  // namespace pgnlint::pipeline
