#include "config/path_pattern.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <vector>

namespace pgnlint::config {
namespace {

std::vector<std::string> names_in(const Path& path) {
  std::vector<std::string> names;
  for (const Path& name : path.relative_path()) {
    if (!name.empty() && name != ".") names.push_back(name.string());
  }
  return names;
}

bool name_matches(const std::string& pattern, const std::string& name) {
  return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace

bool path_matches(const std::string& pattern, const Path& relative_path) {
  std::vector<std::string> parts = names_in(pattern);
  if (pattern.find('/') >= pattern.size() - 1) parts.insert(parts.begin(), "**");
  const std::vector<std::string> names = names_in(relative_path);
  // Whether the parts so far can match exactly this many names.
  std::vector<bool> can_match(names.size() + 1);
  can_match[0] = true;
  for (const std::string& part : parts) {
    std::vector<bool> next(can_match.size());
    for (std::size_t count = 0; count < next.size(); ++count) {
      next[count] = part == "**" ? can_match[count] || (count > 0 && next[count - 1])
                                 : count > 0 && can_match[count - 1] && name_matches(part, names[count - 1]);
    }
    can_match = std::move(next);
  }
  return std::find(can_match.begin(), can_match.end(), true) != can_match.end();
}

}  // namespace pgnlint::config
