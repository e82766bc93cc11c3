#pragma once

#include "pipeline/batch.hpp"

namespace pgnlint::pipeline {

/// Hands on the texts of a document that is a column, some in each batch.
void cut_column(const std::shared_ptr<const Document>& document, std::size_t batch_bytes, const BatchSink& sink);

}  // namespace pgnlint::pipeline
