#include "native/row_stream.hpp"

#include <cerrno>

#include "native/arrow_export.hpp"
#include "native/ctrl_c.hpp"
#include "native/exit_watch.hpp"
#include "native/reading.hpp"
#include "text/escape.hpp"

namespace pgnlint::python {
namespace {

constexpr const char* closed_midway = "the stream was closed during a read";

class RowStream {
 public:
  RowStream(std::shared_ptr<RowSource> source, bool ends_at_ctrl_c)
      : source_(std::move(source)), ends_at_ctrl_c_(ends_at_ctrl_c) {}

  int write_schema(ArrowSchema& out) {
    return status_of([&] { out = schema_of(source_->query.plan.columns); });
  }

  int write_next(ArrowArray& out) {
    std::optional<ExitWatch> exit_watch;
    if (is_foreign_thread()) exit_watch.emplace();
    return status_of([&] {
      std::optional<CtrlCWatch> watch;
      if (ends_at_ctrl_c_ && is_foreign_thread()) watch.emplace();
      if (!reading_) reading_ = begin_reading(*source_);
      std::optional<Columns> columns = reading_->next([&] {
        if (is_called_off()) throw jobs::UnreadableInput(closed_midway);
        if (watch) watch->throw_if_pressed();
      });
      out = columns ? batch_of(std::move(*columns)) : ArrowArray();
    });
  }

  const char* error() const { return error_.empty() ? nullptr : error_.c_str(); }
  void close() { is_closed_ = true; }

 private:
  bool is_called_off() const { return is_closed_ || (is_older_than_exit_ && has_exit_begun() && is_foreign_thread()); }

  /// No exception may reach the reader. A stream that has failed stays so, for it would go on with a gap.
  int status_of(const std::function<void()>& step) {
    if (!error_.empty()) return EIO;
    try {
      step();
      return 0;
    } catch (const std::exception&) {
      reading_.reset();
      error_ = is_called_off() ? closed_midway : raise_through_reader(std::current_exception());
      return EIO;
    }
  }

  std::shared_ptr<RowSource> source_;
  bool ends_at_ctrl_c_;
  bool is_older_than_exit_ = !has_exit_begun();  // A program's own `atexit` function may still open one.
  std::unique_ptr<Reading<Columns>> reading_;
  std::string error_;
  std::atomic<bool> is_closed_ = false;
};

/// A signal handler may release the stream in the middle of a call, so each call shares it.
using Share = std::shared_ptr<RowStream>;

Share share_of(ArrowArrayStream* stream) { return *static_cast<Share*>(stream->private_data); }

void release_stream(ArrowArrayStream* stream) {
  const std::unique_ptr<Share> share(static_cast<Share*>(std::exchange(stream->private_data, nullptr)));
  stream->release = nullptr;
  (*share)->close();
}

const char* last_error_of(ArrowArrayStream* stream) {
  return stream->private_data == nullptr ? closed_midway : share_of(stream)->error();
}

}  // namespace

std::unique_ptr<Reading<Columns>> begin_reading(RowSource& source) {
  if (source.has_been_read.exchange(true)) {
    for (const input::Input& input : source.request.found.inputs) {
      if (input.is_standard_input || (input.stamp && !input.stamp->is_regular))
        throw jobs::UnreadableInput(text::shown_name(input.name) + ": a pipe can be read only once");
    }
  }
  const auto run = [&source](const auto& put, const std::stop_token& stop) {
    return read_typed_rows(source.request, source.query, put, stop);
  };
  return std::make_unique<Reading<Columns>>(run, source.site, source.request.is_small());
}

ArrowArrayStream open_stream(std::shared_ptr<RowSource> source, bool ends_at_ctrl_c) {
  return {.get_schema = [](ArrowArrayStream* stream, ArrowSchema* out) { return share_of(stream)->write_schema(*out); },
          .get_next = [](ArrowArrayStream* stream, ArrowArray* out) { return share_of(stream)->write_next(*out); },
          .get_last_error = last_error_of,
          .release = release_stream,
          .private_data = new Share(std::make_shared<RowStream>(std::move(source), ends_at_ctrl_c))};
}

}  // namespace pgnlint::python
