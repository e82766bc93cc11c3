#include "config/baseline.hpp"

#include "files/board_json.hpp"
#include "findings/fingerprint.hpp"
#include "report/report_format.hpp"
#include "stream/source.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli {
namespace {

// It covers the layout and the recipe of `Report::fingerprint`. Every later release must still read each version.
constexpr std::uint64_t format_version = 1;

std::string folder_of(const std::string& path) { return os::Path(path).parent_path().string(); }

std::uint64_t entry_key(std::string_view file, std::string_view fingerprint) {
  return Fingerprint().add(file).add(fingerprint).value();
}

}  // namespace

Baseline::Baseline(const std::string& path) : folder_(folder_of(path)) {
  const std::string text = read_small_file(path);
  try {
    read_baseline_json(text, format_version, [this](const std::string& file, const std::string& fingerprint) {
      ++unused_entries_[entry_key(file, fingerprint)];
    });
  } catch (const Failure& failure) {
    throw Failure(shown_name(path) + ": " + failure.what());
  }
}

void Baseline::begin_file(const std::string& name) { file_ = text::to_utf8(relative_name(name, folder_)); }

bool Baseline::accepts(const Report& report) {
  const auto entry = unused_entries_.find(entry_key(file_, to_hex(report.fingerprint)));
  if (entry == unused_entries_.end() || entry->second == 0) return false;
  --entry->second;
  return true;
}

BaselineWriter::BaselineWriter(const std::string& path)
    : folder_(folder_of(path)), output_(path), json_(output_.buffer()) {
  if (text::has_extension(path, ".zst")) throw Failure("a baseline cannot be compressed");
  json_.open('{').key("version").number(format_version).key("findings").open('[');
}

void BaselineWriter::begin_file(const std::string& name) { file_ = relative_name(name, folder_); }

void BaselineWriter::add(const Report& report) {
  json_.new_line()
      .open('{')
      .key("file")
      .text(file_)
      .key("rule")
      .text(report.finding.rule)
      .key("fingerprint")
      .text(to_hex(report.fingerprint))
      .close('}');
  output_.flush_if_full();
}

void BaselineWriter::commit() {
  output_.write("\n]}\n");
  output_.commit();
}

}  // namespace pgnlint::cli
