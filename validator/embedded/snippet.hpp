#pragma once

#include <memory>

#include "findings/fault.hpp"
#include "reader/format.hpp"
#include "reader/read_table.hpp"

namespace pgnlint::embedded {

/// Bytes of a host's text.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;

  static Extent of(std::string_view part, std::string_view host) {
    const auto begin = static_cast<std::size_t>(part.data() - host.data());
    return {begin, begin + part.size()};
  }
  std::string_view in(std::string_view host) const { return host.substr(begin, end - begin); }
};

/// One cell, line, block or text between marks. It is read on its own.
struct Snippet {
  enum class Wrapping : std::uint8_t { line, plain_cell, quoted_cell, marks, tex_marks, fence };

  Extent extent{};
  Wrapping wrapping = Wrapping::line;
  reader::Separator separator = reader::Separator::none;
  reader::Format label = reader::Format::pgn;  // What its fence or its column calls it.
  // For a fence in a quotation or a list:
  std::vector<Extent> margins{};  // The starts of its later lines, which are not its own.
  std::string new_margin{};       // For a line that is added.
  /// Then it is not read. The span counts from its start.
  std::shared_ptr<const findings::Fault> fault{};

  static Snippet faulty(std::string_view part, std::string_view host, findings::Fault fault) {
    return {.extent = Extent::of(part, host), .fault = std::make_shared<findings::Fault>(std::move(fault))};
  }
};

/// Finds the snippets of one host, whose text may come in parts.
class Scanner {
 public:
  Scanner() = default;
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;
  virtual ~Scanner() = default;

  /// Adds those from `begin` on that no more text could change, and returns where to go on. That is the end if the
  /// host ends with `text`. Throws `Failure`.
  virtual std::size_t scan(std::string_view text, std::size_t begin, bool is_whole, std::vector<Snippet>& snippets) = 0;
};

}  // namespace pgnlint::embedded
