#pragma once

#include "findings/fault.hpp"

namespace pgnlint::rewrite {

/// Appends a text with some of its spans replaced.
class Splicer {
 public:
  Splicer(std::string_view text, std::string& edited) : text_(text), edited_(edited) {}

  /// In file order.
  void take(const findings::Replacement& edit) {
    edited_.append(text_.substr(copied_, edit.span.offset - copied_)).append(edit.text);
    copied_ = edit.span.end();
  }
  void finish() { edited_.append(text_.substr(copied_)); }

 private:
  std::string_view text_;
  std::string& edited_;
  std::size_t copied_ = 0;
};

}  // namespace pgnlint::rewrite
