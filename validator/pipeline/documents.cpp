#include "pipeline/documents.hpp"

#include "base/characters.hpp"
#include "input/archive_kind.hpp"
#include "input/decompress.hpp"
#include "input/transcode.hpp"
#include "input/zip.hpp"
#include "lint/file_kind.hpp"
#include "pipeline/batcher.hpp"
#include "pipeline/column_texts.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint::pipeline {
namespace {

using text::Failure;

bool is_named_as_workbook(std::string_view name) {
  return text::has_extension(name, ".xlsx") || text::has_extension(name, ".ods");
}

class DocumentReader {
 public:
  DocumentReader(const ReadingPlan& plan, const BatchSink& sink, const std::stop_token& stop)
      : purpose_(plan.purpose),
        uses_words_(plan.uses_words),
        stop_(stop),
        batch_bytes_(plan.batch_bytes),
        sink_([this, &sink, only_at = plan.only_at](Batch& batch) {
          if (stop_.stop_requested()) throw input::Cancelled();
          if (only_at && !batch.touches(*only_at) && batch.error.empty()) return;
          batch.index = batches_++;
          batch.bytes_read = bytes_read_ += batch.column.bytes;
          sink(batch);
        }),
        batcher_(batch_bytes_, sink_) {}

  void read(const input::Input& input) {
    Document document = document_for(input, input.name, input.name);
    try {
      if (!input.error.empty()) throw Failure(input.error);
      input.held ? read_held(document) : read_file(document);
    } catch (const Failure& failure) {
      batcher_.pass_over(std::make_shared<Document>(document), failure.what());
    }
  }

 private:
  void read_file(Document& document) {
    const input::Input& input = document.input;
    auto opened = input.spooled_copy ? input.spooled_copy : std::make_shared<const input::File>(open(input));
    const input::File& file = *opened;
    document.stamp = input.spooled_copy ? input.stamp.value_or(input::Stamp{}) : file.stamp();
    const auto start = input.spooled_copy ? std::optional<std::uint64_t>(0) : std::nullopt;
    auto bytes = std::make_unique<input::FileSource>(file, bytes_read_, start);
    if (!document.stamp.is_regular) bytes->stop_at(stop_);
    bytes->own(opened);
    if (!file.stamp().is_regular) opened.reset();
    read_bytes(document, std::move(bytes), std::move(opened));
  }

  input::File open(const input::Input& input) const {
    if (input.is_standard_input) return input::File::standard_input();
    return stop_.stop_possible() ? input::File::open_at_once(input.path) : input::File::open(input.path);
  }

  void read_held(Document& document) {
    const input::HeldText& held = *document.input.held;
    if (held.kind != input::HeldText::Kind::column)
      return read_bytes(document, std::make_unique<input::MemorySource>(held.texts.front(), bytes_read_), nullptr);
    document.is_open = true;
    cut_column(std::make_shared<Document>(document), batch_bytes_, sink_);
  }

  /// `seekable` has the same bytes, if there is such a file.
  void read_bytes(const Document& document, std::unique_ptr<input::Source> bytes,
                  std::shared_ptr<const input::File> seekable) {
    auto source = std::make_unique<input::PeekedSource>(std::move(bytes));
    if (document.is_decoded()) return read_plain_text(document, std::move(source));
    if (input::is_zip(source->head()) || input::compression_of(source->head())) {
      if (purpose_ == Purpose::patch)
        throw Failure("a compressed file cannot be rewritten in place: unpack it, or use `fmt -o`");
      if (purpose_ == Purpose::show) throw Failure("it is compressed twice: unpack it first");
    }
    if (!input::is_zip(source->head())) {
      seekable.reset();
      return read_text(document, std::move(source));
    }
    if (is_named_as_workbook(document.name)) throw Failure("this is a spreadsheet's own file: save its sheet as CSV");
    const auto is_wanted = [&](const std::string& name) {
      return input::format_of(name) || (!document.embedding.column.empty() && embedded::is_named_as_table(name));
    };
    const auto copy = seekable != nullptr ? std::nullopt : std::optional(input::copy_to_temporary_file(*source));
    const auto read_member = [&](const std::string& name, std::unique_ptr<input::Source> content) {
      read_text(document_for(document.input, document.name + ':' + name, name),
                std::make_unique<input::PeekedSource>(std::move(content)));
    };
    input::for_each_zip_member(seekable != nullptr ? *seekable : *copy, bytes_read_, is_wanted, read_member);
  }

  Document document_for(const input::Input& input, std::string name, std::string_view own_name) const {
    config::FilePolicy file = input.file_policy();
    const std::optional<lint::Format> format = input::format_of(own_name);
    file.settings.format = format.value_or(lint::Format::pgn);
    if (purpose_ != Purpose::judge) file.settings.suggest_repairs = false;
    Document document{.input = input,
                      .name = std::move(name),
                      .settings = std::move(file.settings),
                      .named_encoding = std::move(file.encoding),
                      .stop = stop_};
    if (!document.is_column()) document.host = host_kind_of(own_name, format, file.embedding);
    document.embedding = std::move(file.embedding);
    return document;
  }

  static std::optional<std::string_view> foreign_kind_of(const Document& document, std::string_view head,
                                                         bool is_whole) {
    if (!document.host) {
      reader::SectionReader reader;
      return lint::foreign_kind_of(head, document.name, document.settings, is_whole, reader);
    }
    const auto kind = text::foreign_kind_of(head, document.name);
    const bool may_be_markup = document.host != embedded::HostKind::table && document.host != embedded::HostKind::lines;
    return kind && may_be_markup && text::is_markup(*kind) ? std::nullopt : kind;
  }

  void read_text(Document document, std::unique_ptr<input::PeekedSource> source) {
    if (const auto compression = input::compression_of(source->head())) {
      source = std::make_unique<input::PeekedSource>(input::decompress(std::move(source), *compression));
    }
    read_plain_text(std::move(document), std::move(source));
  }

  void read_plain_text(Document document, std::unique_ptr<input::PeekedSource> source) {
    const auto wide = text::wide_encoding_of(source->head());
    if (wide && !document.is_decoded()) {
      document.encoding = text::name_of(*wide);
      document.is_wide = true;
    } else if (!document.is_decoded() && !source->head().starts_with(byte_order_mark) &&
               !foreign_kind_of(document, source->head(), false)) {
      document.encoding = document.named_encoding;
    }
    if (!document.encoding.empty()) {
      const bool exactly = purpose_ != Purpose::judge && purpose_ != Purpose::show;
      if (uses_words_ && !document.is_wide && !text::names_utf8(document.encoding))
        source = std::make_unique<input::PeekedSource>(input::refusing_utf8(std::move(source), document.encoding));
      source = std::make_unique<input::PeekedSource>(input::transcode(std::move(source), document.encoding, exactly));
    }
    document.has_byte_order_mark = source->head().starts_with(byte_order_mark);
    if (document.has_byte_order_mark) source->skip(byte_order_mark.size());
    if (document.host && is_mistaken_for(*document.host, document.name, source->head(), document.embedding))
      document.host.reset();
    document.foreign_kind = foreign_kind_of(document, source->head(), source->head_is_all());
    if (wide && document.is_decoded()) document.foreign_kind = "UTF-16 or UTF-32 that was read in another encoding";
    document.is_open = !source->head().empty() || source->head_is_all();

    const bool is_read = !document.foreign_kind || purpose_ != Purpose::judge;
    auto shared = std::make_shared<Document>(std::move(document));
    if (shared->host && !shared->foreign_kind) return batcher_.cut_host(std::move(shared), *source);
    if (is_read) return batcher_.cut(std::move(shared), *source);
    batcher_.pass_over(std::move(shared), "");
  }

  Purpose purpose_;
  bool uses_words_;
  const std::stop_token& stop_;
  std::uint64_t batches_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::size_t batch_bytes_;
  BatchSink sink_;
  Batcher batcher_;
};

}  // namespace

void read_documents(const ReadingPlan& plan, const BatchSink& sink, const std::stop_token& stop) {
  DocumentReader reader(plan, sink, stop);
  for (const input::Input& input : plan.inputs) reader.read(input);
}

}  // namespace pgnlint::pipeline
