#pragma once

#include "embedded/host.hpp"
#include "embedded/snippet.hpp"
#include "text/source_map.hpp"

namespace pgnlint::embedded {

/// Whether a game or a FEN starts in it, beyond doubt.
bool shows_game(std::string_view text);

/// A snippet's own text, free of its host's quoting, and the way back. It keeps its memory from snippet to snippet.
class Lifted {
 public:
  /// Its arguments must stay as they are while it is used.
  void lift(std::string_view host, const Snippet& snippet, const Embedding& embedding);

  /// It ends in a line end that the host does not have, so that its last word does not seem cut short.
  std::string_view text() const { return text_; }
  reader::Format format() const { return format_; }
  const text::SourceMap& map() const { return map_; }
  /// The snippet as the host has it.
  std::string_view original() const { return snippet_->extent.in(host_); }

  /// False for a text that would end the snippet, such as a line end in a line.
  bool can_hold(std::string_view text) const;
  /// Edits of `text()` as edits of `original()`, with the host's quoting. Nothing if it cannot hold them.
  std::optional<text::Edits> in_original(const text::Edits& edits) const;
  /// Where `original()` starts in the host.
  std::size_t begin() const { return snippet_->extent.begin; }

 private:
  void append(Extent extent);
  void append_as(char c, std::size_t host_offset);
  void lift_between_marks();
  bool needs_quotes(std::string_view addition) const;
  std::string escaped(std::string text) const;

  std::string_view host_;
  const Snippet* snippet_ = nullptr;
  const Embedding* embedding_ = nullptr;
  std::string text_;
  text::SourceMap map_;
  reader::Format format_ = reader::Format::pgn;
};

}  // namespace pgnlint::embedded
