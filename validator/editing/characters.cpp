#include "editing/characters.hpp"

#include "encoding/converter.hpp"
#include "pipeline/documents.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {

Characters characters_of(const input::Input& file) {
  Characters found;
  std::string read;
  bool is_foreign = false;
  const auto collect = [&](const pipeline::Batch& batch) {
    read += batch.text.view().substr(batch.begin, batch.end - batch.begin);
    found.has_byte_order_mark = batch.document->has_byte_order_mark;
    found.trouble = batch.error;
    found.encoding = batch.document->encoding;
    is_foreign = batch.document->foreign_kind.has_value();
  };
  pipeline::read_documents({{file}, pipeline::Purpose::show}, collect, {});
  if (const auto kind = is_foreign ? text::foreign_kind_of(read, file.name) : std::nullopt)
    throw text::Failure(text::phrase("it is {}, and no text of games", *kind));
  found.text = text::to_utf8(read);
  found.is_utf8 = found.encoding.empty() && found.text == read;
  if (!found.encoding.empty()) {
    const std::string mark(found.has_byte_order_mark ? byte_order_mark : "");
    found.is_reversible = in_encoding(mark + found.text, found.encoding) == file.held->texts.front();
  }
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
