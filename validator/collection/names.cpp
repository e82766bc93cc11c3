#include "collection/names.hpp"

#include <algorithm>
#include <array>

#include <string>
#include <vector>

#include "base/characters.hpp"
#include "collection/digest.hpp"

namespace pgnlint::collection {
namespace {

/// The letters from U+00C0 to U+017F as databases write them in ASCII. The bare library links with no other.
constexpr std::string_view plain_letters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(plain_letters.size() == 0x180 - 0xC0);

/// A space between words, and 0 for what does not count.
constexpr char32_t plain_form(char32_t code) {
  if (code < 0x80) {
    const auto c = static_cast<char>(code);
    if (is_letter(c) || is_digit(c) || c == '_') return static_cast<char32_t>(to_small(c));
    return c == '\'' || c == '`' ? 0 : ' ';
  }
  if (code < 0xC0) return code == 0xB4 ? 0 : ' ';
  if (code < 0x180) return static_cast<char32_t>(plain_letters[code - 0xC0]);
  return (code >= 0x300 && code < 0x370) || code == U'’' ? 0 : code;
}

constexpr auto plain_ascii = [] {
  std::array<char, 0x80> forms{};
  for (char32_t code = 0; code < forms.size(); ++code) forms[code] = static_cast<char>(plain_form(code));
  return forms;
}();

struct NameWord {
  std::string_view text;
  Digest digest;
  std::size_t letters;
};

/// Takes the next word off the name. It has no letters at the end of the name.
template <typename TakeLetter>
NameWord take_word(std::string_view& name, TakeLetter take_letter) {
  Digest digest;
  std::size_t letters = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  for (char32_t last = 0; end < name.size();) {
    char32_t letter = static_cast<unsigned char>(name[end]);
    std::size_t bytes = 1;
    if (letter < plain_ascii.size()) [[likely]] {
      letter = static_cast<char32_t>(plain_ascii[letter]);
    } else {
      const Character next = first_character(name.substr(end));
      letter = plain_form(next.code);
      bytes = next.bytes;
    }
    if (letter == ' ' && letters > 0) break;
    end += bytes;
    if (letter == ' ') begin = end;
    // `ü` is also written `ue`, and `ß` as `ss`.
    const bool is_second = letter == 'e' ? last == 'a' || last == 'o' || last == 'u' : letter == 's' && last == 's';
    if (letter <= ' ' || is_second) continue;
    digest.add(last = letter);
    take_letter(letter);
    ++letters;
  }
  const std::string_view text = name.substr(begin, end - begin);
  name.remove_prefix(end);
  return {text, digest, letters};
}

NameWord take_word(std::string_view& name) {
  return take_word(name, [](char32_t /*letter*/) {});
}

bool is_particle(std::string_view word) {
  constexpr std::array<std::string_view, 12> particles{"van", "von", "der", "den", "de", "del",
                                                       "da",  "di",  "la",  "jr",  "gm", "im"};
  return word.size() <= 3 && std::any_of(particles.begin(), particles.end(),
                                         [&](std::string_view each) { return same_ignoring_case(each, word); });
}

struct NamePart {
  std::u32string letters;
  bool may_be_cut;

  bool stands_for(const NamePart& whole) const { return may_be_cut && whole.letters.starts_with(letters); }
};

std::vector<NamePart> parts_of(std::string_view name, Cuts cuts) {
  std::vector<NamePart> parts;
  for (;;) {
    std::u32string letters;
    // The Week in Chess writes `Arvel,Ta` for namesakes, but the `Yu` of `Wang, Yu` is a whole name.
    const bool follows_comma = name.size() > 1 && name[0] == ',' && name[1] != ' ';
    const NameWord word = take_word(name, [&](char32_t letter) { letters += letter; });
    if (word.letters == 0) return parts;
    const bool may_be_cut = (cuts == Cuts::any || word.letters <= (follows_comma ? 2U : 1U) || name.starts_with('.')) &&
                            !is_digit(word.text.back());
    parts.push_back({std::move(letters), may_be_cut});
  }
}

/// Takes each part out of both names that has a partner in the other.
template <typename Match>
void cancel_out(std::vector<NamePart>& ones, std::vector<NamePart>& others, Match match) {
  std::erase_if(ones, [&](const NamePart& one) {
    const auto partner =
        std::find_if(others.begin(), others.end(), [&](const NamePart& other) { return match(one, other); });
    if (partner == others.end()) return false;
    others.erase(partner);
    return true;
  });
}

}  // namespace

Surname Surname::of(std::string_view name) {
  Surname surname;
  Surname minor;  // In case there is nothing else.
  name = name.substr(0, name.find(','));
  for (NameWord word = take_word(name); word.letters > 0; word = take_word(name)) {
    // `Player A` keeps its letter.
    const bool is_initial = word.letters == 1 && (!surname.is_known() || name.starts_with('.'));
    Surname& words = is_initial || is_particle(word.text) ? minor : surname;
    words.last_word = word.digest.value() | 1U;
    if (!words.is_known()) words.first_word = words.last_word;
  }
  return surname.is_known() ? surname : minor;
}

std::uint64_t digest_of_words(std::string_view name) {
  std::uint64_t all = 0;
  for (NameWord word = take_word(name); word.letters > 0; word = take_word(name)) all += word.digest.value();
  return all;
}

std::uint64_t digest_of_phrase(std::string_view text) {
  std::uint64_t all = 0;
  for (NameWord word = take_word(text); word.letters > 0; word = take_word(text)) all = word.digest.add(all).value();
  return all;
}

std::string take_plain_word(std::string_view& name) {
  std::string word;
  take_word(name, [&](char32_t letter) { word += static_cast<char>(letter < 0x80 ? letter : letter | 0x80U); });
  return word;
}

bool may_name_one_player(std::string_view one, std::string_view other, Cuts cuts) {
  constexpr std::size_t longest_name = 256;  // Matching the parts takes the square of their count.
  if (one == other) return true;
  if (std::max(one.size(), other.size()) > longest_name || !Surname::of(one).fits(Surname::of(other))) return false;
  std::vector<NamePart> ones = parts_of(one, cuts);
  std::vector<NamePart> others = parts_of(other, cuts);
  cancel_out(ones, others, [](const NamePart& a, const NamePart& b) { return a.letters == b.letters; });
  cancel_out(ones, others, [](const NamePart& a, const NamePart& b) { return a.stands_for(b) || b.stands_for(a); });
  return ones.empty() || others.empty();
}

}  // namespace pgnlint::collection
