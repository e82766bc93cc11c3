#include "findings/json_line.hpp"

#include "findings/report.hpp"
#include "text/json_writer.hpp"

namespace pgnlint::findings {
namespace {

using text::JsonWriter;

void write_start(JsonWriter& json, Location start) {
  json.key("line").number(start.line).key("column").number(start.column);
}

void write_span(JsonWriter& json, Location start, Location end) {
  write_start(json, start);
  json.key("end_line").number(end.line).key("end_column").number(end.column);
}

void write_fix(JsonWriter& json, const Fix& fix) {
  json.open('{').key("safe").boolean(fix.safe).key("edits").open('[');
  for (const Edit& edit : fix.edits) {
    write_span(json.open('{'), edit.start, edit.end);
    json.key("replacement").text(edit.replacement).close('}');
  }
  json.close(']').close('}');
}

void write_bytes(JsonWriter& json, ByteRange bytes, bool are_unknown) {
  json.key("offset").literal(are_unknown ? "null" : std::to_string(bytes.begin));
  json.key("end_offset").literal(are_unknown ? "null" : std::to_string(bytes.end));
}

}  // namespace

void write_json_line(text::Buffer& out, const Finding& finding, std::string_view file, bool is_converted) {
  JsonWriter json(out);
  write_span(json.open('{').key("file").text(file), finding.start, finding.end);
  json.key("game").literal(finding.game ? std::to_string(*finding.game) : "null");
  json.key("rule")
      .text(finding.rule)
      .key("severity")
      .text(name_of(finding.severity))
      .key("message")
      .text(finding.message);
  json.key("notes").open('[');
  for (const std::string& note : finding.notes) json.text(note);
  json.close(']').key("fen");
  if (finding.fen)
    json.text(*finding.fen);
  else
    json.null();
  json.key("fix");
  if (finding.fix)
    write_fix(json, *finding.fix);
  else
    json.null();
  json.key("suggestions").open('[');
  for (const Suggestion& suggestion : finding.suggestions) {
    write_start(json.open('{'), suggestion.start);
    json.key("original").text(suggestion.original).key("replacement").text(suggestion.replacement).close('}');
  }
  json.close(']');
  write_bytes(json, finding.bytes, is_converted);
  json.key("related").open('[');
  for (const RelatedPlace& place : finding.related) {
    write_span(json.open('{'), place.start, place.end);
    write_bytes(json, place.bytes, is_converted || !place.file.empty());
    json.key("message").text(place.message).key("file").text(place.file.empty() ? file : place.file).close('}');
  }
  json.close(']').close('}');
  out += '\n';
}

}  // namespace pgnlint::findings
