#pragma once

#include <string>

#include "rewrite/play.hpp"

namespace pgnlint::rewrite {

/// What has been written before a section, as far back as the section's text could change its reading: a game without
/// a result ends only where the next one is seen to start.
class Lead {
 public:
  /// What can change a section's reading: nothing, the next section, or the next brace. A broken one is open, and
  /// so may be the section before it, whose end was told by looking into it.
  enum class Ending : std::uint8_t { closed, open, broken, in_comment };
  static Ending ending_of(const lint::JudgedGame& game);

  static Lead at_line_start() {
    Lead lead;
    lead.text_ = "\n";
    return lead;
  }

  /// Call it for each section, with the text that stands for it.
  void add(const reader::Section& section, Ending ending, std::string_view written);
  /// A game in the export format gets a line of its own.
  void start_line(const reader::Section& section);
  bool is_closed() const { return text_.size() <= 1; }
  /// Its first byte is only there to tell whether a line starts.
  std::string before(const reader::Section& section) const {
    return text_.empty() ? std::string(1, section.preceding) : text_;
  }

 private:
  std::string text_;
  bool awaits_brace_ = false;
};

/// A new text for a section, between that section's neighbours. Alone it could read otherwise than in its file.
class NewText {
 public:
  /// `write` appends the text to the string that it is given.
  template <typename Write>
  NewText(std::string lead, Write write, std::string_view following, bool follows_result = false)
      : whole_(std::move(lead)), begin_(whole_.size()), follows_result_(follows_result) {
    write(whole_);
    end_ = whole_.size();
    whole_.append(following);
  }

  std::string_view text() const { return std::string_view(whole_).substr(begin_, end_ - begin_); }
  /// Where the text starts, as the offsets of what is linted count.
  std::size_t begin() const { return begin_; }

  /// Lints the lead and the new text. False if their last section runs on into what follows: even a comma can be all
  /// that parts two games. Also false if the new text's game takes a piece of the lead for a tag of its own.
  bool lint(lint::Linter& linter, const lint::Settings& settings, const lint::Listener& listener) const;

 private:
  std::string whole_;
  std::size_t begin_;
  std::size_t end_ = 0;
  bool follows_result_;
};

/// The play that a new text must have: that of its lead, and then `own`.
Play play_after(const std::string& lead, const reader::Section& section, const Play& own,
                const lint::Settings& settings, lint::Linter& linter);

}  // namespace pgnlint::rewrite
