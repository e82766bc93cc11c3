#pragma once

#include <unordered_map>

#include "findings/report.hpp"
#include "output/output.hpp"
#include "text/json_writer.hpp"

namespace pgnlint::cli {

/// The findings that an archive is known to have. Paths count from the baseline's own folder, so that it works from
/// any working folder.
class Baseline {
 public:
  /// Throws `Failure`.
  explicit Baseline(const std::string& path);

  void begin_file(const std::string& name);
  /// Each entry accepts one finding.
  bool accepts(const Report& report);

 private:
  std::string folder_;
  std::string file_;
  std::unordered_map<std::uint64_t, std::uint64_t> unused_entries_;
};

class BaselineWriter {
 public:
  explicit BaselineWriter(const std::string& path);

  void begin_file(const std::string& name);
  void add(const Report& report);
  void commit();

 private:
  std::string folder_;
  std::string file_;
  Output output_;
  JsonWriter json_;
};

}  // namespace pgnlint::cli
