#include "files/diff_writer.hpp"

#include <array>
#include <utility>
#include <vector>

#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::files {
namespace {

using text::phrase;
using Lines = std::span<const std::string_view>;

constexpr std::size_t context_lines = 3;
constexpr std::size_t furthest = 16;  // Lines to a match.

std::string_view first_line(std::string_view text) {
  return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = first_line(text);
  text.remove_prefix(line.size());
  return line;
}

std::vector<std::string_view> next_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() <= furthest) lines.push_back(take_line(text));
  return lines;
}

/// How many lines to pass on each side to reach the nearest line that both have.
std::pair<std::size_t, std::size_t> nearest_match(Lines before, Lines after) {
  for (std::size_t distance = 1; distance <= furthest; ++distance) {
    for (std::size_t removed = 0; removed <= distance; ++removed) {
      const std::size_t added = distance - removed;
      // Empty lines match by chance, so one counts only if it is close.
      if (removed < before.size() && added < after.size() && before[removed] == after[added] &&
          (before[removed].size() > 2 || removed == added)) {
        return {removed, added};
      }
    }
  }
  return {std::min(before.size(), furthest / 2), std::min(after.size(), furthest / 2)};
}

/// As git writes a name.
std::string header_name(const std::string& name) {
  std::string escaped;
  for (const char c : name) {
    const bool is_odd = static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\' || c == '\x7F' || c == '#';
    escaped += is_odd ? phrase("\\{:03o}", static_cast<unsigned>(c)) : std::string(1, c);
  }
  if (escaped != name) return '"' + escaped + '"';
  return name.find(' ') == std::string::npos ? name : name + '\t';
}

}  // namespace

void DiffWriter::keep(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (before_.empty() && after_.empty() && line.ends_with('\n')) {
      add_same(line);
    } else {
      change(line, line);
    }
  }
}

void DiffWriter::change(std::string_view before, std::string_view after) {
  const auto is_whole = [](std::string_view lines) { return lines.empty() || lines.ends_with('\n'); };
  if (before_.empty() && after_.empty() && is_whole(before) && is_whole(after)) return compare_lines(before, after);
  before_ += before;
  after_ += after;
  if (is_whole(before_) && is_whole(after_)) compare_lines(std::exchange(before_, {}), std::exchange(after_, {}));
}

void DiffWriter::compare_lines(std::string_view before, std::string_view after) {
  while (!before.empty() || !after.empty()) {
    if (!before.empty() && first_line(before) == first_line(after)) {
      add_same(take_line(before));
      take_line(after);
      continue;
    }
    const auto [removed, added] = nearest_match(next_lines(before), next_lines(after));
    for (std::size_t i = 0; i < removed; ++i) add_changed('-', take_line(before));
    for (std::size_t i = 0; i < added; ++i) add_changed('+', take_line(after));
  }
}

void DiffWriter::add_same(std::string_view line) {
  same_lines_.emplace_back(line);
  const bool is_in_hunk = hunk_old_lines_ + hunk_new_lines_ > 0;
  if (is_in_hunk && same_lines_.size() <= 2 * context_lines) return;
  if (is_in_hunk) end_hunk();
  for (; same_lines_.size() > context_lines; same_lines_.pop_front()) {
    ++old_lines_;
    ++new_lines_;
  }
}

void DiffWriter::add_changed(char sign, std::string_view line) {
  for (; !same_lines_.empty(); same_lines_.pop_front()) add_to_hunk(' ', same_lines_.front());
  add_to_hunk(sign, line);
}

void DiffWriter::add_to_hunk(char sign, std::string_view line) {
  constexpr std::size_t most_held = std::size_t{8} << 20U;
  (hunk_ += sign) += line;
  if (!line.ends_with('\n')) hunk_ += "\n\\ No newline at end of file\n";
  if (sign != '+') ++hunk_old_lines_;
  if (sign != '-') ++hunk_new_lines_;
  if (hunk_.size() < most_held) return;
  if (!hunk_overflow_) hunk_overflow_ = input::File::temporary();
  hunk_overflow_->write(hunk_);
  hunk_.clear();
}

void DiffWriter::end_hunk() {
  for (std::size_t i = 0; i < context_lines && !same_lines_.empty(); ++i, same_lines_.pop_front())
    add_to_hunk(' ', same_lines_.front());
  if (!std::exchange(has_header_, true))
    write(phrase("--- {}\n+++ {}\n", header_name("a/" + name_), header_name("b/" + name_)));
  const auto range = [](std::uint64_t before, std::uint64_t count) {
    return phrase("{},{}", before + (count > 0 ? 1 : 0), count);
  };
  write(phrase("@@ -{} +{} @@\n", range(old_lines_, hunk_old_lines_), range(new_lines_, hunk_new_lines_)));
  if (hunk_overflow_) {
    std::array<char, 65536> block;
    for (std::size_t offset = 0, count = 0; (count = hunk_overflow_->read_at(offset, block)) > 0; offset += count)
      write({block.data(), count});
    hunk_overflow_.reset();
  }
  write(hunk_);
  hunk_.clear();
  old_lines_ += std::exchange(hunk_old_lines_, 0);
  new_lines_ += std::exchange(hunk_new_lines_, 0);
}

// A patch must hold the file's own bytes. Only a terminal gets them made harmless.
void DiffWriter::write(std::string_view text) {
  if (!out_.is_terminal()) return out_.write(text);
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const bool is_whole = line.ends_with('\n');
    line.remove_suffix(line.ends_with("\r\n") ? 2 : is_whole ? 1 : 0);
    out_.write(text::printable(line) + (is_whole ? "\n" : ""));
  }
}

void DiffWriter::finish() {
  compare_lines(before_, after_);
  if (hunk_old_lines_ + hunk_new_lines_ > 0) end_hunk();
}

}  // namespace pgnlint::cli::files
