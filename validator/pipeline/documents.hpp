#pragma once

#include "input/errand.hpp"
#include "pipeline/batch.hpp"

namespace pgnlint::pipeline {

enum class Purpose : unsigned char {
  judge,
  show,  // Every character must come through, so that of a file that is no PGN too. Nothing is unpacked.
  copy,  // Every byte must come through, also from an archive.

  patch,  // Also, the bytes must be the file's own: no compression, and no lossy conversion.
};

inline constexpr std::size_t usual_batch_bytes = std::size_t{256} << 10U;

struct ReadingPlan {
  const std::vector<input::Input>& inputs;
  Purpose purpose = Purpose::judge;
  std::size_t batch_bytes = usual_batch_bytes;
  std::stop_token stop{};                  // Ends the run with `Cancelled`, from any thread.
  std::optional<std::uint64_t> only_at{};  // Batches that do not touch this offset of their text are dropped.
  bool uses_words = false;      // Tags or comments are written out or compared, so a wrong encoding would garble them.
  input::Crew* crew = nullptr;  // The pipeline enters its workers here. Give one to have errands of your own done.
};

/// Opens, unpacks and decodes each input, and hands on its text in batches. An input that fails gets a batch that
/// says why, and the others are still read.
void read_documents(const ReadingPlan& plan, const BatchSink& sink, const std::stop_token& stop);

}  // namespace pgnlint::pipeline
