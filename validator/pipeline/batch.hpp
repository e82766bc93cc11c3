#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "embedded/snippet.hpp"
#include "input/inputs.hpp"
#include "text/buffer.hpp"

namespace pgnlint::pipeline {

/// One text that is read: a file, or a member of a zip file.
struct Document {
  const input::Input& input;
  std::string name;
  lint::Settings settings;
  embedded::Embedding embedding{};
  std::optional<embedded::HostKind> host{};  // If its games stand among other text.
  std::string named_encoding{};
  bool is_open = false;
  input::Stamp stamp{};
  std::string encoding{};  // What it was converted from, if anything.
  bool is_wide = false;    // UTF-16 or UTF-32.
  bool has_byte_order_mark = false;
  std::optional<std::string_view> foreign_kind{};  // What it is, if it is no chess text.
  std::stop_token stop{};                          // That of the run.

  bool is_column() const { return input.held && input.held->kind == input::HeldText::Kind::column; }
  bool is_decoded() const { return input.held && input.held->kind == input::HeldText::Kind::characters; }
};

/// Some texts of a column.
struct ColumnPart {
  std::span<const std::string_view> texts{};
  std::uint64_t texts_before = 0;
  std::size_t bytes = 0;
};

struct Survey;

/// Whole sections of a document, with enough of the text around them that they read as they do in the whole.
struct Batch {
  std::shared_ptr<const Document> document{};
  text::Buffer text{};
  std::size_t begin = 0;
  std::size_t end = 0;
  Location location{};            // Of `begin`.
  std::uint64_t file_offset = 0;  // Of `begin`, once the document is unpacked and converted.
  bool is_skipped = false;        // The rest of a game that is too large, or of a file that is no PGN.
  bool follows_result = false;    // The last game before it has one.
  bool is_first = false;
  bool is_last = false;
  std::string error{};                        // Why the document ends here.
  std::uint64_t index = 0;                    // Among the batches of the run.
  std::uint64_t bytes_read = 0;               // From all inputs so far, as they are on disk.
  ColumnPart column{};                        // Instead of a text.
  std::vector<embedded::Snippet> snippets{};  // In a host, only these are linted.
  std::shared_ptr<Survey> survey{};           // A job may leave one while it prepares the batch.

  bool touches(std::uint64_t offset) const { return file_offset <= offset && offset - file_offset <= end - begin; }
};

/// May move from the batch. If it does not, the batch's memory is used again.
using BatchSink = std::function<void(Batch&)>;
/// Hands on every batch of a run. When it is asked to stop, it must not wait for more input.
using BatchSource = std::function<void(const BatchSink&, const std::stop_token&)>;

}  // namespace pgnlint::pipeline
