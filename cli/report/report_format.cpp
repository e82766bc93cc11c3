#include "report/report_format.hpp"

#include "report/colors.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::report {

std::string headline(std::string_view name, const Finding& finding, bool color) {
  const std::string place = text::phrase("{}:{}:{}:", name, finding.start.line, finding.start.column);
  return text::phrase("{} {}: {} [{}]", painted(place, bold, color),
                      painted(name_of(finding.severity), color_of(finding.severity), color),
                      painted(text::shown(finding.message), bold, color), finding.rule);
}

std::string with_notes(std::string message, const Finding& finding) {
  for (const std::string& note : finding.notes) message.append("\n").append(text::shown(note));
  return message;
}

}  // namespace pgnlint::cli::report
