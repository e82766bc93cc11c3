#pragma once

#include <utility>

#include "editing/open_text.hpp"
#include "server/editor_text.hpp"
#include "server/project.hpp"

namespace pgnlint::cli::server {

/// An editor cannot show more to any use.
inline constexpr std::size_t most_findings = 1000;

struct Findings {
  std::vector<Finding> shown{};
  std::uint64_t others = 0;
};

/// The file behind a URI. A text that has none stands in the working folder.
input::Path path_of(std::string_view uri);

/// A text that the editor holds, read as `check` would read it from its file. Its functions throw `Failure`.
class OpenFile {
 public:
  OpenFile(input::Path path, std::string language, EditorText text, const Project& project)
      : path_(std::move(path)), language_(std::move(language)), text_(std::move(text)), project_(project) {}

  const EditorText& text() const { return text_; }
  const Project& project() const { return project_; }
  void replace(std::size_t begin, std::size_t end, std::string_view text);
  void forget_findings() { findings_.reset(); }

  const Findings& findings();
  editing::Inspection inspect(const editing::Inquiry& inquiry) const;
  /// What `check --fix` and `fmt` would change.
  std::vector<Edit> safe_fixes() const;
  std::vector<Edit> formatting();
  /// What the user should know of those edits.
  std::string take_notice() { return std::exchange(notice_, ""); }

 private:
  /// With the extension of its language, where its own tells nothing.
  std::string name() const;
  bool is_linted() const;
  bool may_edit() const;
  editing::OpenText open_text() const;

  input::Path path_;
  std::string language_;
  EditorText text_;
  const Project& project_;
  std::optional<Findings> findings_;
  std::string notice_;
};

}  // namespace pgnlint::cli::server
