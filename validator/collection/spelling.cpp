#include "collection/spelling.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/characters.hpp"
#include "collection/names.hpp"
#include "text/escape.hpp"
#include "text/slips.hpp"

namespace pgnlint::collection {
namespace {

// Shorter words, as most Chinese ones are, differ by one letter from many others.
constexpr std::size_t long_word = 5;

char sound_of(char letter) {
  return letter == 'k' ? 'c' : letter == 'j' || letter == 'y' ? 'i' : letter == 'w' ? 'v' : letter;
}

/// `tsch`, `tch`, `sch`, `ch`, `kh` and `k` are all `c`, and a doubled letter is one.
void append_sounds(std::string_view word, std::string& out) {
  for (const char letter : word) {
    if (letter == 'h' && out.ends_with('c')) {
      for (const char before : {'c', 's', 't'}) {
        if (out.ends_with(before)) out.pop_back();
      }
      out += 'c';
    } else if (!out.ends_with(sound_of(letter))) {
      out += sound_of(letter);
    }
  }
}

bool has_digit(std::string_view word) { return std::any_of(word.begin(), word.end(), is_digit); }

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (; !text.empty(); text.remove_prefix(words.back().size() + 1)) words.push_back(text.substr(0, text.find(' ')));
  return words;
}

bool share_initial(const std::vector<std::string_view>& ones, std::string_view but_one,
                   const std::vector<std::string_view>& others, std::string_view but_other) {
  for (const std::string_view one : ones) {
    for (const std::string_view other : others) {
      if (one.data() != but_one.data() && other.data() != but_other.data() && sound_of(one[0]) == sound_of(other[0]))
        return true;
    }
  }
  return false;
}

/// A space follows each word.
bool has_slip_in_long_word(std::string_view words, std::string_view other_words) {
  if (words.empty() || text::slips_between(words, other_words, 1) > 1) return false;
  const std::vector<std::string_view> ours = words_in(words);
  const std::vector<std::string_view> theirs = words_in(other_words);
  const auto [one, another] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
  if (ours.size() != theirs.size() || one == ours.end()) return true;
  const auto is_feminine_of = [](std::string_view word, std::string_view stem) {
    return word.ends_with('a') && word.substr(0, word.size() - 1) == stem;
  };
  return std::max(one->size(), another->size()) >= long_word && !is_feminine_of(*one, *another) &&
         !is_feminine_of(*another, *one);
}

}  // namespace

Spelling::Spelling(std::string_view name) {
  constexpr std::size_t longest_name = 256;
  name = name.substr(0, longest_name);
  const std::size_t bytes_from_comma = name.size() - std::min(name.find(','), name.size());
  Digest numbers;
  Digest first_word;
  std::uint64_t initials = 0;
  for (std::string word = take_plain_word(name); !word.empty(); word = take_plain_word(name)) {
    if (has_digit(word)) {
      numbers.add(word);
      continue;
    }
    const std::size_t start = words_.size();
    if (word.size() < long_word) {
      words_ += word;
    } else {
      append_sounds(word, words_);
    }
    if (start == 0) first_word.add(words_);
    initials += Digest().add(static_cast<unsigned char>(sound_of(word[0]))).value();
    words_ += ' ';
    if (name.size() >= bytes_from_comma) surname_bytes_ = words_.size();
  }
  numbers_ = numbers.value();
  hashes_ = {first_word.add(numbers_).value(), numbers.add(initials).value()};
}

bool Spelling::resembles(const Spelling& other) const {
  if (numbers_ != other.numbers_) return false;
  const std::vector<std::string_view> ours = words_in(words_);
  const std::vector<std::string_view> theirs = words_in(other.words_);
  for (const std::string_view one : words_in(std::string_view(words_).substr(0, surname_bytes_))) {
    for (const std::string_view another : words_in(std::string_view(other.words_).substr(0, other.surname_bytes_))) {
      const std::size_t most = std::min<std::size_t>(std::max(one.size(), another.size()) / 3, 3);
      if (most == 0 || text::slips_between(one, another, most) > most) continue;
      if (ours.size() == 1 || theirs.size() == 1 || share_initial(ours, one, theirs, another)) return true;
    }
  }
  return false;
}

bool Spelling::is_slip_of(const Spelling& other) const {
  return numbers_ == other.numbers_ && has_slip_in_long_word(words_, other.words_);
}

bool is_mistyped(std::string_view one, std::string_view other) {
  if (text::slips_between(one, other, 1) > 1 || has_digit(one) || has_digit(other)) return false;
  const auto as_words = [](std::string_view name) { return text::replaced(std::string(name), ",", " ") + ' '; };
  return has_slip_in_long_word(as_words(one), as_words(other));
}

std::string sound_of_surname(std::string_view name) {
  name = name.substr(0, name.find(','));
  std::string last;
  for (std::string word = take_plain_word(name); !word.empty(); word = take_plain_word(name)) {
    if (word.size() >= std::min<std::size_t>(last.size(), 4) || has_digit(word)) last = std::move(word);
  }
  if (has_digit(last)) return last;
  std::string sound;
  append_sounds(last, sound);
  return sound;
}

bool may_spell_one_player(std::string_view one, std::string_view other) {
  return may_name_one_player(one, other, Cuts::any) || Spelling(one).resembles(Spelling(other));
}

}  // namespace pgnlint::collection
