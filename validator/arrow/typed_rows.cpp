#include "arrow/typed_rows.hpp"

namespace pgnlint::arrow {
namespace {

// A reader pays for each batch, and we for each byte that is copied.
constexpr std::size_t least_bytes_passed_on = std::size_t{256} << 10U;
constexpr std::size_t most_bytes_held = std::size_t{1} << 20U;

}  // namespace

std::size_t TypedRows::weight() const {
  std::size_t bytes = keys.size() * sizeof(chess::PositionKey);
  for (const TypedColumn& column : columns) bytes += column.bytes();
  return bytes;
}

bool TypedRowJoiner::join(TypedRows& rows) {
  if (rows.keys.empty() && rows.weight() >= least_bytes_passed_on) {
    flush();
    held_.columns = std::move(rows.columns);
    flush();
    return true;
  }
  const std::size_t held_before = held_.count();
  std::size_t begin = 0;
  for (std::size_t row = 0; row < rows.keys.size(); ++row) {
    if (!seen_.insert(rows.keys[row])) hold(rows, std::exchange(begin, row + 1), row);
  }
  hold(rows, begin, rows.count());
  const bool has_kept_any = held_.count() > held_before;
  if (held_.weight() >= most_bytes_held) flush();
  return has_kept_any;
}

void TypedRowJoiner::hold(const TypedRows& rows, std::size_t begin, std::size_t end) {
  if (begin == end) return;
  for (std::size_t i = 0; i < rows.columns.size(); ++i) {
    if (i == held_.columns.size()) held_.columns.emplace_back(rows.columns[i].type());
    held_.columns[i].append_rows(rows.columns[i], begin, end);
  }
}

void TypedRowJoiner::flush() {
  if (held_.count() == 0) return;
  for (TypedColumn& column : held_.columns) column.finish();
  sink_(std::exchange(held_.columns, {}));
}

}  // namespace pgnlint::arrow
