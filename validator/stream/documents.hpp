#pragma once

#include "stream/batch.hpp"

namespace pgnlint::cli {

enum class Purpose : unsigned char {
  judge,
  copy,   // Every byte must come through, so that of a file that is no PGN too.
  patch,  // Also, the bytes must be the file's own: no compression, and no lossy conversion.
};

/// Opens, unpacks and decodes each input, and hands on its text in batches. An input that fails gets a batch that
/// says why, and the others are still read.
void read_inputs(const std::vector<Input>& inputs, const Policy& policy, Purpose purpose, std::size_t batch_bytes,
                 const BatchSink& sink);

}  // namespace pgnlint::cli
