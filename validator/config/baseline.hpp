#pragma once

#include <unordered_map>

#include "findings/report.hpp"
#include "text/json_writer.hpp"

namespace pgnlint::config {

/// The findings that an archive is known to have. Paths count from the baseline's own folder, so that it works from
/// any working folder.
class Baseline {
 public:
  /// Throws `Failure`.
  explicit Baseline(const std::string& path);

  void begin_file(const std::string& name);
  /// Each entry accepts one finding.
  bool accepts(const findings::Report& report);

 private:
  std::string folder_;
  std::string file_;
  std::unordered_map<std::uint64_t, std::uint64_t> unused_entries_;
};

/// Whether a file that starts so is a baseline of any version, even one that an editor has laid out anew.
bool starts_as_baseline(std::string_view start);

/// Writes a baseline as its findings come, into a buffer that its owner empties into `path`.
class BaselineWriter {
 public:
  BaselineWriter(const std::string& path, text::Buffer& out);

  void begin_file(const std::string& name);
  void add(const findings::Report& report);
  void finish();

 private:
  std::string folder_;
  std::string file_;
  text::Buffer& out_;
  text::JsonWriter json_;
};

}  // namespace pgnlint::config
