#include "editing/characters.hpp"

#include "encoding/converter.hpp"
#include "pipeline/documents.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {

Characters characters_of(const input::Input& file) {
  Characters found;
  std::string read;
  std::string converted_from;
  const auto collect = [&](const pipeline::Batch& batch) {
    read += batch.text.view().substr(batch.begin, batch.end - batch.begin);
    found.has_byte_order_mark = batch.document->has_byte_order_mark;
    found.trouble = batch.error;
    converted_from = batch.document->encoding;
  };
  pipeline::read_documents({{file}, pipeline::Purpose::show}, collect, {});
  found.text = text::to_utf8(read);
  found.is_utf8 = converted_from.empty() && found.text == read;
  if (found.is_utf8 || text::wide_encoding_of(file.held->texts.front())) return found;
  const std::string encoding = converted_from.empty() ? "windows-1252" : converted_from;
  if (in_encoding(found.text, encoding) == file.held->texts.front()) found.encoding = encoding;
  return found;
}

// Some encoders write a stand-in and tell of no fault, so the bytes are read again.
std::optional<std::string> in_encoding(std::string_view text, const std::string& encoding) {
  const auto converted = [](const encoding::Converter& convert, std::string_view in) {
    std::string out;
    if (convert) convert(in, out);
    return out;
  };
  std::string bytes = converted(encoding::encoder_of(encoding), text);
  if (converted(encoding::decoder_of(encoding), bytes) != text) return std::nullopt;
  return bytes;
}

}  // namespace pgnlint::editing
