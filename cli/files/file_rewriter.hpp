#pragma once

#include <optional>

#include "output/system.hpp"
#include "text/buffer.hpp"

namespace pgnlint::cli::files {

/// Rewrites one file in place. Nothing is written until the first change, and the file is replaced only by `finish`.
/// Its functions throw `Failure`.
class FileRewriter {
 public:
  /// `stamp` is the file's when it was opened.
  FileRewriter(input::Path path, const input::Stamp& stamp) : path_(std::move(path)), stamp_(stamp) {}

  /// The file's bytes, in order.
  void keep(std::string_view text);
  void change(std::string_view after);
  void finish();

 private:
  void start_replacement();

  input::Path path_;
  input::Stamp stamp_;
  std::uint64_t unchanged_bytes_ = 0;
  std::optional<output::Replacement> replacement_;
  text::Buffer pending_;
};

}  // namespace pgnlint::cli::files
