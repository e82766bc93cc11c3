#include "stream/column_texts.hpp"

#include "base/characters.hpp"
#include "lint/file_kind.hpp"

namespace pgnlint::stream {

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

void load_text(const Batch& batch, std::size_t index, reader::SectionReader& reader, Batch& single) {
  std::string_view text = batch.column.texts[index];
  single.file_offset = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  text.remove_prefix(single.file_offset);
  if (const auto kind = lint::foreign_kind_of(text, "", batch.document->settings, true, reader)) {
    auto foreign = std::make_shared<Document>(*batch.document);
    foreign->foreign_kind = kind;
    single.document = std::move(foreign);
    text = {};
  } else if (single.document != batch.document) {  // The workers would contend for its count.
    single.document = batch.document;
  }
  single.text.clear();
  single.end = (single.text += text).size();
  single.is_first = single.is_last = true;
  single.text_number = batch.column.texts_before + index + 1;
}

}  // namespace pgnlint::stream
