#pragma once

#include <string>
#include <vector>

#include "config/files.hpp"

namespace pgnlint::config {

/// A path's folders and its file. One such list serves every pattern.
using PathNames = std::vector<std::string>;
PathNames names_in(const Path& path);

/// As in `.gitignore`: a pattern without a slash matches a name at any depth, `**` matches any number of folders,
/// and a pattern that matches a folder matches all that is in it.
class PathPattern {
 public:
  explicit PathPattern(const std::string& pattern);

  const std::string& text() const { return text_; }
  bool matches(const PathNames& names) const;

 private:
  /// What stands between two slashes.
  class Segment {
   public:
    explicit Segment(std::string text);

    bool is_any_folders() const { return is_any_folders_; }
    bool matches(const std::string& name) const;

   private:
    std::string text_;
    // Most names fail on these, which is far cheaper than the wildcards.
    std::string plain_start_;
    std::string plain_end_;
    bool is_any_folders_;
  };

  std::string text_;
  std::vector<Segment> parts_;
};

}  // namespace pgnlint::config
