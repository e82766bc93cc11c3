#pragma once

#include "reader/section.hpp"
#include "stream/batch.hpp"

namespace pgnlint::stream {

/// Hands on the texts of a document that is a column, some in each batch.
void cut_column(const std::shared_ptr<const Document>& document, std::size_t batch_bytes, const BatchSink& sink);

/// Makes `single` the batch that one of these texts would be as a whole file.
void load_text(const Batch& batch, std::size_t index, reader::SectionReader& reader, Batch& single);

}  // namespace pgnlint::stream
