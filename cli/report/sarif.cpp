#include "config/files.hpp"
#include "report/report_format.hpp"
#include "report/unique_fingerprints.hpp"
#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::report {
namespace {

using text::Buffer;

constexpr std::string_view schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// On Windows, a file on another drive has no relative name.
std::string uri_of_file(const std::string& name) {
  const std::string path = config::relative_name(name);
  return (path.starts_with("//") ? "file:" : config::Path(path).is_absolute() ? "file:///" : "") + text::uri_of(path);
}

/// SARIF 2.1.0, as GitHub code scanning reads it.
class Sarif final : public ReportFormat {
 public:
  explicit Sarif(Buffer& out) : out_(out), json_(out) {
    json_.open('{').key("$schema").text(schema).key("version").text("2.1.0").key("runs").open('[').open('{');
    json_.key("tool")
        .open('{')
        .key("driver")
        .open('{')
        .key("name")
        .text("pgnlint")
        .key("semanticVersion")
        .text(PGNLINT_VERSION);
    json_.key("rules").open('[');
    for (const findings::Rule* rule : rules::all_rules()) write_rule(*rule);
    json_.close(']').close('}').close('}').key("columnKind").text("unicodeCodePoints");
    json_.key("newlineSequences").open('[').text("\r\n").text("\n").text("\r").close(']');
    json_.key("results").open('[');
  }

  findings::ReportDetail detail() const override { return {.fingerprint = true}; }

  void begin_file(const std::string& name) override {
    uri_ = uri_of_file(name);
    fingerprints_.start_file(config::relative_name(name));
  }

  void write(const findings::Report& report) override {
    const Finding& finding = report.finding;
    const auto& rules = rules::all_rules();
    json_.new_line().open('{').key("ruleId").text(finding.rule);
    json_.key("ruleIndex")
        .number(static_cast<std::uint64_t>(std::find(rules.begin(), rules.end(), report.rule) - rules.begin()));
    json_.key("level").text(name_of(finding.severity));
    write_message("message", with_notes(finding.message, finding));
    json_.key("locations").open('[').open('{');
    write_location(uri_, finding.start, finding.end);
    json_.close('}').close(']');
    if (!finding.related.empty()) write_related(finding.related);
    // GitHub fills in its own key, `primaryLocationLineHash`, and warns if we do.
    json_.key("partialFingerprints")
        .open('{')
        .key("pgnlint/v1")
        .text(fingerprints_.next(report.fingerprint))
        .close('}');
    if (finding.fix) write_fix(*finding.fix);
    json_.close('}');
  }

  void end_file(const std::string& error) override { has_failed_ = has_failed_ || !error.empty(); }

  void finish() override {
    json_.close(']')
        .key("invocations")
        .open('[')
        .open('{')
        .key("executionSuccessful")
        .boolean(!has_failed_)
        .close('}')
        .close(']');
    json_.close('}').close(']').close('}');
    out_ += '\n';
  }

 private:
  // In a message `{0}` is a placeholder, and `[text](target)` a link.
  void write_message(std::string_view key, std::string_view text) {
    const std::string plain =
        text::replaced(text::replaced(text::replaced(std::string(text), "{", "{{"), "}", "}}"), "](", "] (");
    json_.key(key).open('{').key("text").text(plain).close('}');
  }

  void write_rule(const findings::Rule& rule) {
    json_.new_line().open('{').key("id").text(rule.name);
    write_message("shortDescription", rule.summary);
    write_message("fullDescription", text::phrase("{} {}", rule.summary, rule.why));
    write_message("help", text::phrase("{}\n\nWrong:\n{}\n\nRight:\n{}", rule.why, rule.wrong, rule.right));
    json_.key("defaultConfiguration")
        .open('{')
        .key("level")
        .text(name_of(rule.severity))
        .key("enabled")
        .boolean(rule.is_on_by_default())
        .close('}');
    json_.key("properties").open('{').key("tags").open('[').text(rule.group).close(']').close('}').close('}');
  }

  void write_artifact(const std::string& uri) {
    json_.key("artifactLocation").open('{').key("uri").text(uri).close('}');
  }

  void write_region(std::string_view key, Location start, Location end) {
    json_.key(key).open('{').key("startLine").number(start.line).key("startColumn").number(start.column);
    json_.key("endLine").number(end.line).key("endColumn").number(end.column).close('}');
  }

  void write_location(const std::string& uri, Location start, Location end) {
    json_.key("physicalLocation").open('{');
    write_artifact(uri);
    write_region("region", start, end);
    json_.close('}');
  }

  void write_related(const std::vector<RelatedPlace>& places) {
    json_.key("relatedLocations").open('[');
    for (std::size_t id = 0; id < places.size(); ++id) {
      json_.open('{').key("id").number(id);
      const std::string& file = places[id].file;
      write_location(file.empty() ? uri_ : uri_of_file(file), places[id].start, places[id].end);
      write_message("message", places[id].message);
      json_.close('}');
    }
    json_.close(']');
  }

  void write_fix(const Fix& fix) {
    json_.key("fixes").open('[').open('{');
    write_message("description", fix.safe ? "A safe fix" : "An unsafe fix, which could hide a slip");
    json_.key("properties")
        .open('{')
        .key("safe")
        .boolean(fix.safe)
        .close('}')
        .key("artifactChanges")
        .open('[')
        .open('{');
    write_artifact(uri_);
    json_.key("replacements").open('[');
    for (const Edit& edit : fix.edits) {
      json_.open('{');
      write_region("deletedRegion", edit.start, edit.end);
      json_.key("insertedContent").open('{').key("text").text(edit.replacement).close('}').close('}');
    }
    json_.close(']').close('}').close(']').close('}').close(']');
  }

  Buffer& out_;
  text::JsonWriter json_;
  std::string uri_;
  UniqueFingerprints fingerprints_;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<ReportFormat> make_sarif_format(Buffer& out) { return std::make_unique<Sarif>(out); }

}  // namespace pgnlint::cli::report
