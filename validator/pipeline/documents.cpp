#include "pipeline/documents.hpp"

#include <deque>

#include "base/characters.hpp"
#include "input/archive_kind.hpp"
#include "input/decompress.hpp"
#include "input/read_ahead.hpp"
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

constexpr std::size_t most_small_file_bytes = std::size_t{4} << 20U;

bool is_named_as_workbook(std::string_view name) {
  return text::has_extension(name, ".xlsx") || text::has_extension(name, ".ods");
}

class DocumentReader {
 public:
  DocumentReader(const ReadingPlan& plan, const input::Crew* crew, BatchSink sink, const std::stop_token& stop)
      : crew_(crew),
        purpose_(plan.purpose),
        uses_words_(plan.uses_words),
        stop_(stop),
        batch_bytes_(plan.batch_bytes),
        sink_([this, sink = std::move(sink), only_at = plan.only_at](Batch& batch) {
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

  /// For a batch of another reader, which has read so many bytes since its last one.
  void pass_on(Batch& batch, std::uint64_t bytes) {
    bytes_read_ += bytes;
    sink_(batch);
  }

 private:
  void read_file(Document& document) {
    const input::Input& input = document.input;
    auto opened = input.spooled_copy ? input.spooled_copy : std::make_shared<const input::File>(open(input));
    const input::File& file = *opened;
    document.stamp = input.spooled_copy ? input.stamp.value_or(input::Stamp{}) : file.stamp();
    if (crew_ != nullptr && !input.is_standard_input && file.stamp().is_regular &&
        file.stamp().size > most_small_file_bytes) {
      auto bytes = read_ahead(opened, *crew_, bytes_read_);
      return read_bytes(document, std::move(bytes), std::move(opened));
    }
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
      source = std::make_unique<input::PeekedSource>(input::decompress(std::move(source), *compression, crew_));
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

  const input::Crew* crew_;
  Purpose purpose_;
  bool uses_words_;
  const std::stop_token& stop_;
  std::uint64_t batches_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::size_t batch_bytes_;
  BatchSink sink_;
  Batcher batcher_;
};

/// One that a worker unpacks and cuts whole, ahead of its turn.
struct SmallArchive {
  static constexpr std::size_t most_text_bytes = std::size_t{24} << 20U;

  const ReadingPlan& plan;
  const input::Input& input;
  const std::stop_token& stop;
  std::vector<Batch> batches{};  // None if it has more text than that.

  static bool is_one(const input::Input& input) {
    const bool is_packed =
        text::without_compression(input.name) != input.name || text::has_extension(input.name, ".zip");
    return is_packed && !input.is_standard_input && !input.held && !input.spooled_copy && input.stamp &&
           input.stamp->is_regular && input.stamp->size <= most_small_file_bytes;
  }

  void run() {
    std::size_t bytes = 0;
    const auto keep = [&](Batch& batch) {
      if ((bytes += std::max(batch.text.size(), plan.batch_bytes)) > most_text_bytes) throw input::Cancelled();
      batches.push_back(std::move(batch));
    };
    try {
      DocumentReader(plan, nullptr, keep, stop).read(input);
    } catch (const input::Cancelled&) {
      batches.clear();
    }
  }
};

}  // namespace

void read_documents(const ReadingPlan& plan, const BatchSink& sink, const std::stop_token& stop) {
  const input::Crew* crew = plan.crew != nullptr && plan.crew->size > 0 ? plan.crew : nullptr;
  DocumentReader reader(plan, crew, sink, stop);
  std::deque<input::Delegated<SmallArchive>> ahead;
  for (std::size_t next = 0; next < plan.inputs.size(); ++next) {
    // A lone one is better read beside the work on its games.
    for (std::size_t i = next + ahead.size(); crew != nullptr && plan.inputs.size() > 1 && i < plan.inputs.size() &&
                                              ahead.size() < crew->size && SmallArchive::is_one(plan.inputs[i]);
         ++i)
      ahead.emplace_back(*crew, SmallArchive{plan, plan.inputs[i], stop});
    std::vector<Batch> batches;
    if (!ahead.empty()) {
      batches = std::move(ahead.front().finished().batches);
      ahead.pop_front();
    }
    if (batches.empty()) reader.read(plan.inputs[next]);
    std::uint64_t bytes_read = 0;
    for (Batch& batch : batches) reader.pass_on(batch, batch.bytes_read - std::exchange(bytes_read, batch.bytes_read));
  }
}

}  // namespace pgnlint::pipeline
