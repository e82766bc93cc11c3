#include "native/row_lists.hpp"

#include <algorithm>
#include <cstring>

namespace pgnlint::python {
namespace {

namespace nb = nanobind;
using arrow::TypedColumn;
using fields::Type;

/// Reads the buffers of a finished column.
class Cells {
 public:
  // NOLINTBEGIN(misc-no-recursion): the types nest only three deep.
  explicit Cells(const TypedColumn& column)
      : type_(column.type()), buffers_(column.buffers()), parts_(column.parts().begin(), column.parts().end()) {}

  nb::list list_of(std::size_t begin, std::size_t end) const {
    auto list = nb::steal<nb::list>(PyList_New(static_cast<Py_ssize_t>(end - begin)));
    if (!list.is_valid()) throw nb::python_error();
    for (std::size_t row = begin; row < end; ++row)
      PyList_SetItem(list.ptr(), static_cast<Py_ssize_t>(row - begin), at(row).release().ptr());
    return list;
  }

  nb::object at(std::size_t row) const {
    constexpr std::size_t squares = 64;
    if (buffers_[0] != nullptr && !bit(0, row)) return nb::none();
    switch (type_) {
      case Type::boolean:
        return nb::bool_(bit(1, row));
      case Type::integer:
        return nb::int_(item<std::int64_t>(row));
      case Type::hash:
        return nb::int_(item<std::uint64_t>(row));
      case Type::byte:
        return nb::int_(item<std::uint8_t>(row));
      case Type::decimal:
        return nb::float_(item<double>(row));
      case Type::text:
        return offset(row) == offset(row + 1)
                   ? nb::str("")
                   : nb::str(static_cast<const char*>(buffers_[2]) + offset(row), offset(row + 1) - offset(row));
      case Type::board:
        return parts_[0].list_of(row * squares, (row + 1) * squares);
      case Type::map:
        return dict_at(row);
      default:
        return parts_[0].list_of(offset(row), offset(row + 1));
    }
  }

 private:
  nb::dict dict_at(std::size_t row) const {
    nb::dict dict;
    const std::vector<Cells>& entry = parts_[0].parts_;
    for (std::size_t i = offset(row); i < offset(row + 1); ++i) dict[entry[0].at(i)] = entry[1].at(i);
    return dict;
  }
  // NOLINTEND(misc-no-recursion)

  template <typename Item>
  Item item(std::size_t index) const {
    Item value;
    std::memcpy(&value, static_cast<const char*>(buffers_[1]) + index * sizeof value, sizeof value);
    return value;
  }
  std::size_t offset(std::size_t row) const { return static_cast<std::size_t>(item<std::int32_t>(row)); }
  bool bit(std::size_t buffer, std::size_t row) const {
    return (static_cast<const std::uint8_t*>(buffers_[buffer])[row / 8] >> row % 8 & 1) != 0;
  }

  Type type_;
  std::vector<const void*> buffers_;
  std::vector<Cells> parts_;
};

}  // namespace

std::optional<nb::list> RowLists::next() {
  constexpr std::size_t rows_at_once = 512;
  if (batch_.empty() || next_row_ == batch_.front().size()) {
    batch_ = reading_->next().value_or(Columns());
    next_row_ = 0;
    if (batch_.empty()) return std::nullopt;
  }
  const std::size_t begin = std::exchange(next_row_, std::min(next_row_ + rows_at_once, batch_.front().size()));
  nb::list columns;
  for (const TypedColumn& column : batch_) columns.append(Cells(column).list_of(begin, next_row_));
  return columns;
}

}  // namespace pgnlint::python
