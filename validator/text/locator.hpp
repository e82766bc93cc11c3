#pragma once

#include <string_view>

#include "pgnlint/finding.hpp"
#include "text/source_map.hpp"

namespace pgnlint::text {

/// Turns byte offsets into lines and columns. Each step costs its distance, so a forward pass is linear.
class Locator {
 public:
  /// `text[start]` stands at `location`, and at byte `file_offset` of its file. No offset before `start` may be asked
  /// for.
  Locator(std::string_view text, std::size_t start, Location location, std::uint64_t file_offset = 0)
      : text_(text),
        start_(start),
        start_location_(location),
        start_in_file_(file_offset),
        offset_(start),
        location_(location) {}

  /// With a map, the offsets that are asked for count in a text that was lifted out of this one.
  void follow(const SourceMap* map) { map_ = map; }
  std::string_view text() const { return text_; }
  std::size_t in_text(std::size_t offset) const { return map_ != nullptr ? map_->in_source(offset) : offset; }

  Location move_to(std::size_t offset);
  /// Without moving.
  Location peek(std::size_t offset) const { return Locator(*this).move_to(offset); }
  std::uint64_t in_file(std::size_t offset) const { return start_in_file_ + (in_text(offset) - start_); }

 private:
  std::uint64_t line_ends_between(std::size_t begin, std::size_t end) const;

  std::string_view text_;
  std::size_t start_;
  Location start_location_;
  std::uint64_t start_in_file_;
  std::size_t offset_;
  Location location_;
  const SourceMap* map_ = nullptr;
};

}  // namespace pgnlint::text
