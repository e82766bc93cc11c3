#include "pipeline/column_texts.hpp"

namespace pgnlint::pipeline {

void cut_column(const std::shared_ptr<const Document>& document, std::size_t batch_bytes, const BatchSink& sink) {
  const std::span<const std::string_view> texts = document->input.held->texts;
  std::size_t end = 0;
  do {
    const std::size_t begin = end;
    std::size_t bytes = 0;
    while (end < texts.size() && bytes < batch_bytes) bytes += texts[end++].size() + 1;
    Batch batch{.document = document,
                .is_first = begin == 0,
                .is_last = end == texts.size(),
                .column = {texts.subspan(begin, end - begin), begin, bytes}};
    sink(batch);
  } while (end < texts.size());
}

}  // namespace pgnlint::pipeline
