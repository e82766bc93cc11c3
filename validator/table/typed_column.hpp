#pragma once

#include <cstring>
#include <vector>

#include "table/fields.hpp"
#include "text/buffer.hpp"

namespace pgnlint::table {

/// The cells of one column as Apache Arrow lays them out: `bool`, `int64`, `float64`, `utf8`, or a list of one of them.
/// Its offsets have 32 bits, so it must stay under 2 GB.
class TypedColumn {
 public:
  /// The bytes of its buffers, and of those of a list's items.
  using Sizes = std::array<std::size_t, 4>;

  explicit TypedColumn(Type type);

  Type type() const { return type_; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const;
  Sizes sizes() const;
  /// Makes room for a little more than that.
  void reserve(const Sizes& sizes);
  void clear();

  /// The value must be of the column's type, or `null`. These return the bytes that they add, roughly.
  std::size_t append(const Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value);
    return number != nullptr ? append_fixed(*number) : append_any(value);
  }
  std::size_t append_spelled(const Field& field, const PositionCells& cells) {
    char* start = values_.room_for(PositionCells::max_spelled_bytes);
    const char* end = field.spell(cells, start);
    values_.extend_to(end);
    end_cell(values_.size());
    return static_cast<std::size_t>(end - start) + sizeof(Offset);
  }
  void append_rows(const TypedColumn& other, std::size_t begin, std::size_t end);
  /// `cell` has one row, which is no list.
  void append_copies(const TypedColumn& cell, std::size_t count);
  /// For whole numbers.
  void add_to_each(std::int64_t addend);

  /// Packs booleans and nulls into bits. After that it may only be read, with these.
  void finish();
  std::size_t null_count() const { return null_rows_.size(); }
  /// In Arrow's order. The first is null if no cell is.
  std::vector<const void*> buffers() const;
  /// Only of a list.
  const TypedColumn& items() const { return items_.front(); }

 private:
  using Offset = std::int32_t;

  template <typename Number>
  static void put(text::Buffer& buffer, Number number) {
    char* room = buffer.room_for(sizeof number);
    std::memcpy(room, &number, sizeof number);
    buffer.extend_to(room + sizeof number);
  }
  template <typename Number>
  std::size_t append_fixed(Number number) {
    put(values_, number);
    ++size_;
    return sizeof number;
  }
  void end_cell(std::size_t offset) {
    put(offsets_, static_cast<Offset>(offset));
    ++size_;
  }

  std::size_t append_any(const Value& value);
  void add(std::monostate null);
  void add(bool truth) { append_fixed(static_cast<char>(truth)); }
  void add(std::int64_t number) { append_fixed(number); }
  void add(text::Decimal number);
  void add(Word word);
  void add(Text text);
  void add(MainLine line);
  void add(Words words);
  void add(Numbers numbers);
  void add(Texts texts);

  bool is_list() const { return !items_.empty(); }
  bool has_offsets() const { return type_ == Type::text || is_list(); }
  std::size_t value_bytes() const { return type_ == Type::boolean ? 1 : sizeof(std::int64_t); }
  std::size_t offset_of(std::size_t row) const;
  /// Where the next cell starts, among the bytes of a text or the items of a list.
  std::size_t next_offset() const { return is_list() ? items().size() : values_.size(); }

  Type type_;
  std::size_t size_ = 0;
  text::Buffer values_;
  text::Buffer offsets_;
  std::vector<TypedColumn> items_;        // One for a list, else none.
  std::vector<std::uint32_t> null_rows_;  // Most columns have few, and so a row pays nothing for them.
  std::vector<std::uint8_t> validity_;
};

}  // namespace pgnlint::table
