#include "server/open_file.hpp"

#include <charconv>

#include "base/characters.hpp"
#include "stream/lint_inputs.hpp"
#include "stream/rewrite_tasks.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli::server {
namespace {

constexpr stream::Reporting no_findings{.errors = false, .warnings = false};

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

stream::Path path_of(std::string_view uri) {
  const std::size_t start = uri.starts_with("file://")  ? uri.find('/', 7)
                            : uri.starts_with("file:/") ? 5
                                                        : std::string_view::npos;
  return start != std::string_view::npos ? stream::Path(percent_decoded(uri.substr(start)))
                                         : std::filesystem::absolute("untitled");
}

std::string OpenFile::name() const {
  const bool names_kind = language_ == "markdown" || language_ == "fen" || language_ == "epd";
  if (!names_kind || stream::format_of(path_.string())) return path_.string();
  return path_.string() + '.' + (language_ == "markdown" ? "md" : language_);
}

void OpenFile::replace(std::size_t begin, std::size_t end, std::string_view text) {
  text_.replace(begin, end, text);
  forget_findings();
}

// An editor may send all its tables and pages, most of which have nothing to do with chess.
bool OpenFile::is_linted() const {
  const config::Policy& policy = project_.policy();
  return !policy.excludes(path_) &&
         (language_ == "pgn" || language_ == "markdown" || stream::format_of(name()) || policy.includes(path_));
}

template <typename Task, typename Take>
void OpenFile::run(Task task, stream::Purpose purpose, stream::Reporting reporting, Take take) const {
  if (!is_linted()) return;
  const auto held =
      std::make_shared<stream::HeldText>(stream::HeldText{stream::HeldText::Kind::characters, {text_.bytes()}});
  const std::vector<stream::Input> inputs{{.name = name(), .path = path_, .held = held}};
  const stream::Recipient<typename Task::Product> recipient{
      [](const stream::Document& /*document*/) {},
      [&](const stream::Delivery<typename Task::Product>& delivery) {
        take(delivery);
        return false;
      },
      [](const stream::Document& /*document*/, const std::string& error) {
        if (!error.empty()) throw text::Failure(error);
      },
      [](const stream::Totals& /*totals*/) {}};
  stream::Totals totals;
  lint_inputs({inputs, project_.policy(), purpose}, 1, stream::LintJob(std::move(task), reporting), recipient, totals);
}

const Findings& OpenFile::findings() {
  if (findings_) return *findings_;
  Findings found;
  std::optional<config::Baseline> baseline = project_.baseline();
  if (baseline) baseline->begin_file(path_.string());
  run(stream::NoTask(), stream::Purpose::judge, {.detail = {.fingerprint = baseline.has_value()}},
      [&](const auto& delivery) {
        for (const findings::Report& report : delivery.reports) {
          if (baseline && baseline->accepts(report)) continue;
          if (found.shown.size() < most_findings)
            found.shown.push_back(report.finding);
          else
            ++found.others;
        }
      });
  return findings_.emplace(std::move(found));
}

stream::Inspection OpenFile::inspect(const stream::Inquiry& inquiry) const {
  stream::Inspection found;
  run(stream::InspectTask(inquiry), stream::Purpose::judge, no_findings,
      [&](const auto& delivery) { found.take(delivery.product); });
  return found;
}

template <typename Task>
std::vector<Edit> OpenFile::edits_by(Task task, bool starts_lines) {
  std::vector<Edit> edits;
  if (!project_.is_sound()) return edits;  // Its settings may protect this file.
  std::uint64_t offset = text_.bytes().starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  bool is_at_line_start = true;
  const auto pass = [&](std::string_view written, std::size_t read) {
    if (!written.empty()) is_at_line_start = is_line_end(written.back());
    offset += read;
  };
  run(std::move(task), stream::Purpose::copy, no_findings, [&](const auto& delivery) {
    const std::string_view text = delivery.product.text.view();
    if (delivery.product.doubtful_games > 0)
      notice_ = "a game had a warning that may point to a slip, which only the old text shows";
    std::size_t taken = 0;
    for (const stream::Rewritten::Change& change : delivery.product.changes) {
      pass(text.substr(taken, change.offset - taken), change.offset - taken);
      const std::string written = (starts_lines && !is_at_line_start && change.length > 0 ? "\n" : "") +
                                  std::string(text.substr(change.offset, change.length));
      edits.push_back({.replacement = written, .bytes = {offset, offset + change.original.size()}});
      pass(written, change.original.size());
      taken = change.offset + change.length;
    }
    pass(text.substr(taken), text.size() - taken);
  });
  return edits;
}

std::vector<Edit> OpenFile::safe_fixes() { return edits_by(stream::FixTask(findings::Safety::safe), false); }

std::vector<Edit> OpenFile::formatting() {
  if (language_ == "markdown" || stream::is_named_as_positions(name()) ||
      stream::is_more_than_pgn(path_, project_.policy())) return {};
  return edits_by(stream::FormatTask({}), true);
}

}  // namespace pgnlint::cli::server
