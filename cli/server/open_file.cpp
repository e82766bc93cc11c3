#include "server/open_file.hpp"

#include <charconv>

#include "os/os.hpp"

namespace pgnlint::cli::server {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned code = 0;
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           std::from_chars(&text[i + 1], &text[i + 1] + 2, code, 16).ptr == &text[i + 1] + 2;
    bytes += is_escape ? static_cast<char>(code) : text[i];
    if (is_escape) i += 2;
  }
  return bytes;
}

}  // namespace

input::Path path_of(std::string_view uri) {
  const std::size_t host = uri.starts_with("file://") ? 7 : 5;
  const std::size_t start = uri.starts_with("file:/") ? uri.find('/', host) : std::string_view::npos;
  if (start == std::string_view::npos) return std::filesystem::absolute("untitled");
  return os::path_at(percent_decoded(uri.substr(host, start - host)), percent_decoded(uri.substr(start)));
}

std::string OpenFile::name() const {
  const bool names_kind = language_ == "markdown" || language_ == "fen" || language_ == "epd";
  std::string own = config::name_of(path_);
  if (!names_kind || input::format_of(own)) return own;
  return own + '.' + (language_ == "markdown" ? "md" : language_);
}

void OpenFile::replace(std::size_t begin, std::size_t end, std::string_view text) {
  text_.replace(begin, end, text);
  forget_findings();
}

// An editor may send all its tables and pages, most of which have nothing to do with chess.
bool OpenFile::is_linted() const {
  const config::Policy& policy = project_.policy();
  return !policy.excludes(path_) &&
         (language_ == "pgn" || language_ == "markdown" || input::format_of(name()) || policy.includes(path_));
}

editing::OpenText OpenFile::open_text() const {
  return {name(), path_, text_.bytes(), editing::OpenText::Kind::characters, project_.policy()};
}

const Findings& OpenFile::findings() {
  if (findings_) return *findings_;
  Findings found;
  std::optional<config::Baseline> baseline = project_.baseline();
  if (baseline) baseline->begin_file(path_.string());
  const auto take = [&](const findings::Report& report) {
    if (baseline && baseline->accepts(report)) return;
    if (found.shown.size() < most_findings)
      found.shown.push_back(report.finding);
    else
      ++found.others;
  };
  if (is_linted()) open_text().judge({.fingerprint = baseline.has_value()}, take);
  return findings_.emplace(std::move(found));
}

editing::Inspection OpenFile::inspect(const editing::Inquiry& inquiry) const {
  return is_linted() ? open_text().inspect(inquiry) : editing::Inspection();
}

// Settings that cannot be read may have protected this file.
bool OpenFile::may_edit() const { return is_linted() && project_.is_sound(); }

std::vector<Edit> OpenFile::safe_fixes() const {
  return may_edit() ? open_text().safe_fixes().edits : std::vector<Edit>();
}

std::vector<Edit> OpenFile::formatting() {
  if (!may_edit() || language_ == "markdown" || !open_text().is_plain_pgn()) return {};
  editing::Revision revision = open_text().formatting();
  if (revision.counts.doubtful_games > 0)
    revision.troubles.emplace_back("a game is left as it is until its warning is mended, for that may point to a slip");
  for (const std::string& remark : revision.troubles) notice_ += (notice_.empty() ? "" : "; ") + remark;
  return std::move(revision.edits);
}

}  // namespace pgnlint::cli::server
