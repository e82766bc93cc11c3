#include "base/san.hpp"

namespace pgnlint {
inline namespace base {

std::string to_string(const San& san, const Language& language) {
  std::string text;
  switch (san.form) {
    case MoveForm::null:
      return "--";
    case MoveForm::kingside_castling:
      text = "O-O";
      break;
    case MoveForm::queenside_castling:
      text = "O-O-O";
      break;
    case MoveForm::drop:
      // Lichess writes `P@e4`. In Dutch, P is the knight.
      text = san.role == Role::pawn && !language.role_of("P") ? "P" : language.letter(san.role);
      text.append("@").append(san.to.name());
      break;
    case MoveForm::ordinary:
    case MoveForm::promotion:
      text = language.letter(san.role);
      if (const auto file = san.origin.file()) text += letter_of(*file);
      if (const auto rank = san.origin.rank()) text += digit_of(*rank);
      if (san.capture) text += 'x';
      text += san.to.name();
      if (san.form == MoveForm::promotion) text.append("=").append(language.letter(san.promoted_to));
      break;
  }
  if (san.mark != CheckMark::none) text += san.mark == CheckMark::mate ? '#' : '+';
  return text;
}

}  // namespace base
}  // namespace pgnlint
