#include "config/path_pattern.hpp"

#include <optional>
#include <utility>

#include "text/wildcards.hpp"

namespace pgnlint::config {

PathNames names_in(const Path& path) {
  PathNames names;
  for (const Path& name : path.relative_path()) {
    if (!name.empty() && name != ".") names.push_back(name.string());
  }
  return names;
}

PathPattern::Segment::Segment(std::string text) : text_(std::move(text)), is_any_folders_(text_ == "**") {
  constexpr const char* special = "*?[]\\";
  plain_start_ = text_.substr(0, text_.find_first_of(special));
  plain_end_ = text_.substr(text_.find_last_of(special) + 1);
}

bool PathPattern::Segment::matches(const std::string& name) const {
  return name.starts_with(plain_start_) && name.ends_with(plain_end_) && text::fits_wildcards(text_, name);
}

PathPattern::PathPattern(const std::string& pattern) : text_(pattern) {
  if (pattern.find('/') >= pattern.size() - 1) parts_.emplace_back("**");
  // Not as a path, for a backslash would end a name on Windows.
  for (std::size_t start = 0; start < pattern.size();) {
    std::string name = pattern.substr(start, pattern.find('/', start) - start);
    start += name.size() + 1;
    if (!name.empty() && name != ".") parts_.emplace_back(std::move(name));
  }
}

bool PathPattern::matches(const PathNames& names) const {
  struct Place {
    std::size_t part = 0;
    std::size_t name = 0;
  };
  // Only the latest `**` is ever given another name: what an earlier one could take, it can take too.
  std::optional<Place> retry;
  for (Place at; at.part < parts_.size();) {
    if (parts_[at.part].is_any_folders()) {
      ++at.part;
      retry = at;
    } else if (at.name < names.size() && parts_[at.part].matches(names[at.name])) {
      at = {at.part + 1, at.name + 1};
    } else if (retry && ++retry->name < names.size()) {
      at = *retry;
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace pgnlint::config
