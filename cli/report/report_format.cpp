#include "report/report_format.hpp"

#include <filesystem>

#include "report/colors.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli {

std::string headline(std::string_view name, const Finding& finding, bool color) {
  const std::string place = text::phrase("{}:{}:{}:", name, finding.start.line, finding.start.column);
  return text::phrase("{} {}: {} [{}]", painted(place, bold, color),
                      painted(name_of(finding.severity), color_of(finding.severity), color),
                      painted(shown(finding.message), bold, color), finding.rule);
}

std::string with_notes(std::string message, const Finding& finding) {
  for (const std::string& note : finding.notes) message.append("\n").append(shown(note));
  return message;
}

std::string relative_name(const std::string& name, const std::string& folder) {
  namespace fs = std::filesystem;
  const fs::path base = folder.empty() ? fs::current_path() : fs::absolute(folder).lexically_normal();
  return fs::absolute(name.empty() ? "." : name).lexically_normal().lexically_proximate(base).generic_string();
}

}  // namespace pgnlint::cli
