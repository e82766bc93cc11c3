#include "native/arrow_texts.hpp"

#include <cstring>
#include <list>
#include <utility>

#include "jobs/request.hpp"

namespace pgnlint::python {
namespace {

template <typename Item>
Item item_in(const ArrowArray& array, std::int64_t buffer, std::int64_t index) {
  Item item;
  std::memcpy(&item, static_cast<const char*>(array.buffers[buffer]) + index * std::int64_t{sizeof item}, sizeof item);
  return item;
}

bool is_null(const ArrowArray& array, std::int64_t index) {
  return array.null_count != 0 && array.buffers[0] != nullptr &&
         (item_in<std::uint8_t>(array, 0, index / 8) >> index % 8 & 1) == 0;
}

template <typename Offset>
std::string_view text_by_offsets(const ArrowArray& array, std::int64_t index) {
  const auto begin = item_in<Offset>(array, 1, index);
  const auto end = item_in<Offset>(array, 1, index + 1);
  return {static_cast<const char*>(array.buffers[2]) + begin, static_cast<std::size_t>(end - begin)};
}

std::string_view text_by_view(const ArrowArray& array, std::int64_t index) {
  struct View {
    std::int32_t length, first_bytes, buffer, offset;
  };
  constexpr std::int32_t longest_inline = 12;
  const auto view = item_in<View>(array, 1, index);
  const char* start =
      view.length <= longest_inline
          ? static_cast<const char*>(array.buffers[1]) + index * std::int64_t{sizeof view} + sizeof view.length
          : static_cast<const char*>(array.buffers[2 + view.buffer]) + view.offset;
  return {start, static_cast<std::size_t>(view.length)};
}

class ColumnImport {
 public:
  explicit ColumnImport(const ArrowSchema& schema) : is_table_(std::string_view(schema.format) == "+s") {
    if (is_table_ && schema.n_children != 1)
      throw WrongType("`texts` takes one column, as in `table[\"movetext\"]`, not a table of several");
    const std::string_view format = is_table_ ? schema.children[0]->format : schema.format;
    if (format == "u" || format == "z") {
      text_at_ = text_by_offsets<std::int32_t>;
    } else if (format == "U" || format == "Z") {
      text_at_ = text_by_offsets<std::int64_t>;
    } else if (format == "vu" || format == "vz") {
      text_at_ = text_by_view;
    } else if (format != "n") {
      throw WrongType("`texts` takes a column of strings: cast this one to strings first");
    }
  }

  void take(ArrowArray& given) {
    const ArrowArray& outer = arrays_->emplace_back().value = std::exchange(given, {});
    const ArrowArray& column = is_table_ ? *outer.children[0] : outer;
    for (std::int64_t row = outer.offset; row < outer.offset + outer.length; ++row) {
      const std::int64_t index = is_table_ ? column.offset + row : row;
      const bool has_text = text_at_ != nullptr && !is_null(outer, row) && !is_null(column, index);
      texts_.push_back(has_text ? text_at_(column, index) : "");
    }
  }

  input::HeldText finish() { return {.texts = std::move(texts_), .owner = std::move(arrays_)}; }

 private:
  bool is_table_;
  std::string_view (*text_at_)(const ArrowArray&, std::int64_t) = nullptr;  // Null where all are.
  std::vector<std::string_view> texts_;
  std::shared_ptr<std::list<Owned<ArrowArray>>> arrays_ = std::make_shared<std::list<Owned<ArrowArray>>>();
};

}  // namespace

input::HeldText texts_in(const ArrowSchema& schema, ArrowArray& array) {
  ColumnImport column(schema);
  column.take(array);
  return column.finish();
}

input::HeldText texts_in(ArrowArrayStream& arrays) {
  const auto check = [&](int status) {
    if (status == 0) return;
    const char* cause = arrays.get_last_error(&arrays);
    throw jobs::UnreadableInput(std::string("`texts` cannot be read: ") +
                                (cause != nullptr ? cause : std::strerror(status)));
  };
  Owned<ArrowSchema> schema;
  check(arrays.get_schema(&arrays, &schema.value));
  ColumnImport column(schema.value);
  for (Owned<ArrowArray> next;; column.take(next.value)) {
    check(arrays.get_next(&arrays, &next.value));
    if (next.value.release == nullptr) return column.finish();
  }
}

}  // namespace pgnlint::python
