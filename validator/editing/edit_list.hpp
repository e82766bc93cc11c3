#pragma once

#include "base/characters.hpp"
#include "text/locator.hpp"

namespace pgnlint::editing {

/// Turns the pieces of a new text into edits of the old one.
class EditList {
 public:
  EditList(std::string_view text, std::vector<Edit>& edits)
      : offset_(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0),
        locator_(text, offset_, {}),
        edits_(edits) {}

  void keep(std::string_view piece) { offset_ += piece.size(); }
  void change(std::string_view before, std::string_view after) {
    // Editors differ in how they order two edits at one place.
    const bool follows_insertion = !edits_.empty() && edits_.back().bytes.begin == offset_;
    Edit& edit = follows_insertion
                     ? edits_.back()
                     : edits_.emplace_back(Edit{.start = locator_.move_to(offset_), .bytes = {offset_, offset_}});
    edit.bytes.end = offset_ += before.size();
    edit.end = locator_.move_to(offset_);
    edit.replacement += after;
  }

 private:
  std::size_t offset_;
  text::Locator locator_;
  std::vector<Edit>& edits_;
};

}  // namespace pgnlint::editing
