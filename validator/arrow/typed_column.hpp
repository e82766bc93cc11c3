#pragma once

#include <cstring>
#include <vector>

#include "arrow/slab.hpp"
#include "fields/fields.hpp"
#include "text/buffer.hpp"

namespace pgnlint::arrow {

/// The cells of one column as Apache Arrow lays them out: `bool`, `int64`, `float64`, `utf8`, `uint64`, a list, a
/// fixed-size list or a map. Its offsets have 32 bits, so it must stay under 2 GB.
class TypedColumn {
 public:
  /// The bytes of its buffers, and of those of a list's items.
  using Sizes = std::array<std::size_t, 4>;

  explicit TypedColumn(fields::Type type);

  fields::Type type() const { return type_; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const;
  Sizes sizes() const;
  /// Makes room for a little more than that. It must be empty.
  void reserve(const Sizes& sizes, Slab& slab);
  void clear();

  /// The value must be of the column's type, or `null`. These return the bytes that they add, roughly.
  std::size_t append(const fields::Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value);
    return number != nullptr ? append_fixed(*number) : append_any(value);
  }
  void append_numbers(std::span<const std::uint32_t> numbers);
  void append_board(const chess::Board& board) { add(fields::Squares{&board}); }
  /// A text for each item: `spell(item, out)` writes at most so many bytes, and returns their end.
  template <typename Spell>
  void append_texts(std::span<const std::uint32_t> items, std::size_t most_bytes, Spell spell) {
    constexpr std::size_t at_once = 32;  // Room for the worst case of all would outgrow what is reserved.
    char* offsets = offsets_.room_for(items.size() * sizeof(Offset));
    for (std::size_t done = 0; done < items.size(); done += at_once) {
      char* out = values_.room_for(at_once * most_bytes);
      const char* const start = values_.view().data();
      prefetch_after(offsets);
      prefetch_after(offsets + at_once * sizeof(Offset) / 2);
      for (const std::uint32_t item : items.subspan(done, std::min(at_once, items.size() - done))) {
        prefetch_after(out);
        out = spell(item, out);
        const auto offset = static_cast<Offset>(out - start);
        std::memcpy(offsets, &offset, sizeof offset);
        offsets += sizeof offset;
      }
      values_.extend_to(out);
    }
    offsets_.extend_to(offsets);
    size_ += items.size();
  }
  void append_rows(const TypedColumn& other, std::size_t begin, std::size_t end);
  /// `cell` has one row.
  void append_copies(const TypedColumn& cell, std::size_t count);
  /// Its first rows, without a copy. For texts without a null. Neither column may be cleared after that.
  TypedColumn share(std::size_t rows) const;
  /// For whole numbers.
  void add_to_each(std::int64_t addend);

  /// Packs booleans and nulls into bits. After that it may only be read, with these.
  void finish();
  std::size_t null_count() const { return null_rows_.size(); }
  /// In Arrow's order. The first is null if no cell is.
  std::vector<const void*> buffers() const;
  /// As `fields::parts_of` has them.
  std::span<const TypedColumn> parts() const { return parts_; }

 private:
  using Offset = std::int32_t;

  /// A batch is larger than the cache, so each new line of it would else stall the writer.
  static void prefetch_after(const char* out) {
    constexpr std::uintptr_t lead = 1024;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the buffer, where no pointer may be moved.
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(out) + lead), 1);
  }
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

  std::size_t append_any(const fields::Value& value);
  void add(std::monostate null);
  void add(bool truth) { append_fixed(static_cast<char>(truth)); }
  void add(std::int64_t number) { append_fixed(number); }
  void add(text::Decimal number);
  void add(fields::SafeText word);
  void add(fields::Text text);
  void add(fields::MainLine line);
  void add(fields::SafeList words);
  void add(fields::Numbers numbers);
  void add(fields::Texts texts);
  void add(fields::Hash hash) { append_fixed(hash.bits); }
  void add(fields::Squares squares) { add_codes(squares.codes()); }
  void add(fields::TagMap tags);
  void add_codes(const std::array<std::uint8_t, 64>& codes);

  bool has_parts() const { return !parts_.empty(); }
  const TypedColumn& items() const { return parts_.front(); }
  bool has_offsets() const {
    return type_ == fields::Type::text || (has_parts() && type_ != fields::Type::board && type_ != fields::Type::entry);
  }
  std::size_t value_bytes() const {
    if (has_parts()) return 0;
    return type_ == fields::Type::boolean || type_ == fields::Type::byte ? 1 : sizeof(std::int64_t);
  }
  std::size_t offset_of(std::size_t row) const;
  /// Where the next cell starts, among the bytes of a text or the items of a list.
  std::size_t next_offset() const { return has_parts() ? items().size() : values_.size(); }

  fields::Type type_;
  std::size_t size_ = 0;
  text::Buffer values_;
  text::Buffer offsets_;
  std::vector<TypedColumn> parts_;
  std::vector<std::uint32_t> null_rows_;  // Most columns have few, and so a row pays nothing for them.
  std::vector<std::uint8_t> validity_;
};

}  // namespace pgnlint::arrow
