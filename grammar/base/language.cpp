#include "base/language.hpp"

#include "base/characters.hpp"

namespace pgnlint {
inline namespace base {
namespace {

// Where letters fit several languages, messages name the first.
constexpr std::array all{
    Language{"en", "English", {"N", "B", "R", "Q", "K"}},    Language{"de", "German", {"S", "L", "T", "D", "K"}},
    Language{"fr", "French", {"C", "F", "T", "D", "R"}},     Language{"es", "Spanish", {"C", "A", "T", "D", "R"}},
    Language{"it", "Italian", {"C", "A", "T", "D", "R"}},    Language{"nl", "Dutch", {"P", "L", "T", "D", "K"}},
    Language{"pt", "Portuguese", {"C", "B", "T", "D", "R"}}, Language{"ru", "Russian", {"К", "С", "Л", "Ф", "Кр"}},
    Language{"pl", "Polish", {"S", "G", "W", "H", "K"}},     Language{"cs", "Czech", {"J", "S", "V", "D", "K"}},
    Language{"hu", "Hungarian", {"H", "F", "B", "V", "K"}},  Language{"ro", "Romanian", {"C", "N", "T", "D", "R"}},
    Language{"sv", "Swedish", {"S", "L", "T", "D", "K"}},    Language{"da", "Danish", {"S", "L", "T", "D", "K"}},
    Language{"no", "Norwegian", {"S", "L", "T", "D", "K"}},  Language{"fi", "Finnish", {"R", "L", "T", "D", "K"}},
    Language{"et", "Estonian", {"R", "O", "V", "L", "K"}},   Language{"is", "Icelandic", {"R", "B", "H", "D", "K"}},
};

}  // namespace

std::optional<Role> Language::role_of(std::string_view letter) const {
  for (unsigned i = 0; i < letters_.size(); ++i) {
    if (letters_[i] == letter) return roles[i + 1];
  }
  return std::nullopt;
}

std::span<const Language> languages() { return all; }

const Language& english() { return all.front(); }

const Language* find_language(std::string_view name) {
  for (const Language& language : all) {
    if (same_ignoring_case(name, language.code()) || same_ignoring_case(name, language.name())) return &language;
  }
  return nullptr;
}

}  // namespace base
}  // namespace pgnlint
