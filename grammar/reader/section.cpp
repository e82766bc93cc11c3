#include "reader/section.hpp"

#include <algorithm>

#include "reader/productions.hpp"
#include "reader/section_builder.hpp"

namespace pgnlint::grammar {
namespace {

namespace p = productions;

// One overload for each production that leaves something behind.
// clang-format off
using Text = std::string_view;
using Builder = SectionBuilder;
// A production must not get the handler of the one that it derives from.
template <typename Rule> void on(Rule /*rule*/, Text /*text*/, TokenCursor& /*b*/) = delete;

Square square_at(const char* name) { return {file_named(name[0]), rank_named(name[1])}; }

void on(p::fresh_move /*rule*/, Text /*text*/, TokenCursor& b) { b.san() = {}; }
void on(p::moving_piece /*rule*/, Text text, TokenCursor& b) { b.san().role = b.language().mover(text[0]); }
void on(p::origin_file /*rule*/, Text text, TokenCursor& b) { b.san().origin = Origin(file_named(text[0])); }
void on(p::origin_rank /*rule*/, Text text, TokenCursor& b) { b.san().origin = b.san().origin.with(rank_named(text[0])); }
void on(p::capture_mark /*rule*/, Text /*text*/, TokenCursor& b) { b.san().capture = true; }
void on(p::target_square /*rule*/, Text text, TokenCursor& b) { b.san().to = square_at(text.data()); }
void on(p::check_mark /*rule*/, Text /*text*/, TokenCursor& b) { b.san().mark = CheckMark::check; }
void on(p::checkmate_mark /*rule*/, Text /*text*/, TokenCursor& b) { b.san().mark = CheckMark::mate; }
void on(p::pawn_capture /*rule*/, Text text, TokenCursor& b) {
  b.san().origin = Origin(file_named(text[0]));
  b.san().capture = true;
  b.san().to = square_at(text.data() + 2);
}
void on(p::promotion /*rule*/, Text text, TokenCursor& b) {
  b.san().form = MoveForm::promotion;
  b.san().promoted_to = b.language().mover(text[1]);
}
void on(p::castling /*rule*/, Text text, TokenCursor& b) {
  b.san().form = text.size() == 3 ? MoveForm::kingside_castling : MoveForm::queenside_castling;
  b.san().role = Role::king;
}
void on(p::drop /*rule*/, Text text, TokenCursor& b) {
  b.san().form = MoveForm::drop;
  b.san().role = b.language().mover(text[0]);
  b.san().to = square_at(text.data() + text.size() - 2);
}

void on(p::tag_name /*rule*/, Text text, Builder& b) { b.tag().name = b.span_of(text); }
void on(p::loose_name /*rule*/, Text text, Builder& b) { b.tag().name = b.span_of(text); }
void on(p::bare_name /*rule*/, Text text, Builder& b) { b.tag().name = b.span_of(text); }
void on(p::tag_value /*rule*/, Text text, Builder& b) { b.tag().value = b.span_of(text); }
void on(p::quoted_value /*rule*/, Text text, Builder& b) { b.tag().value = b.span_of(text); }
void on(p::bare_value /*rule*/, Text text, Builder& b) { b.tag().value = b.span_of(text); }
void on(p::whole_tag /*rule*/, Text text, Builder& b) { b.add_tag(text); }
void on(p::usual_tag /*rule*/, Text text, Builder& b) { b.add_tag(text); }
void on(p::broken_tag /*rule*/, Text text, Builder& b) { b.add_broken_tag(text); }

void on(p::game /*rule*/, Text /*text*/, Builder& b) { b.mark_as_game(); }
void on(p::variation_start /*rule*/, Text text, Builder& b) { b.open_variation(text); }
void on(p::variation_end /*rule*/, Text text, Builder& b) { b.close_variation(text); }
void on(p::further_periods /*rule*/, Text text, Builder& b) { b.extend_last(TokenKind::move_number, text); }
void on(p::detached_suffix /*rule*/, Text text, Builder& b) { b.extend_last(TokenKind::loose_move, text); }
void on(p::unreadable_word /*rule*/, Text text, Builder& b) { b.add_unreadable(text); }

// The productions that are simply a token.
template <typename Rule> constexpr std::optional<TokenKind> kind_of = std::nullopt;
template <> constexpr std::optional kind_of<p::san_move> = TokenKind::move;
template <> constexpr std::optional kind_of<p::spaced_move> = TokenKind::move;
template <> constexpr std::optional kind_of<p::short_move_number> = TokenKind::move_number;
template <> constexpr std::optional kind_of<p::move_number_indication> = TokenKind::move_number;
template <> constexpr std::optional kind_of<p::number_alone> = TokenKind::move_number;
template <> constexpr std::optional kind_of<p::glued_number> = TokenKind::move_number;
template <> constexpr std::optional kind_of<p::one_line_comment> = TokenKind::comment;
template <> constexpr std::optional kind_of<p::plain_comment> = TokenKind::comment;
template <> constexpr std::optional kind_of<p::brace_comment> = TokenKind::comment;
template <> constexpr std::optional kind_of<p::line_comment> = TokenKind::line_comment;
template <> constexpr std::optional kind_of<p::escape_line> = TokenKind::escape_line;
template <> constexpr std::optional kind_of<p::numeric_annotation_glyph> = TokenKind::nag;
template <> constexpr std::optional kind_of<p::suffix_annotation> = TokenKind::suffix;
template <> constexpr std::optional kind_of<p::game_termination> = TokenKind::result;
template <> constexpr std::optional kind_of<p::recovered_move> = TokenKind::loose_move;
template <> constexpr std::optional kind_of<p::loose_termination> = TokenKind::loose_result;
template <> constexpr std::optional kind_of<p::extra_result> = TokenKind::extra_result;
template <> constexpr std::optional kind_of<p::result_in_variation> = TokenKind::result_in_variation;
template <> constexpr std::optional kind_of<p::nested_comment> = TokenKind::nested_comment;
template <> constexpr std::optional kind_of<p::unclosed_comment> = TokenKind::unclosed_comment;
template <> constexpr std::optional kind_of<p::evaluation_glyph> = TokenKind::glyph;
template <> constexpr std::optional kind_of<p::ellipsis> = TokenKind::ellipsis;
template <> constexpr std::optional kind_of<p::stray_punctuation> = TokenKind::stray_punctuation;
template <> constexpr std::optional kind_of<p::missing_space> = TokenKind::missing_space;
template <> constexpr std::optional kind_of<p::odd_space> = TokenKind::odd_space;
template <> constexpr std::optional kind_of<p::end_of_file_byte> = TokenKind::end_of_file_byte;
template <> constexpr std::optional kind_of<p::ruler_in_game> = TokenKind::stray_text;
template <> constexpr std::optional kind_of<p::text_among_tags> = TokenKind::stray_text;
template <> constexpr std::optional kind_of<p::stray_text> = TokenKind::stray_text;
template <> constexpr std::optional kind_of<p::cut_tag> = TokenKind::cut_tag;
// clang-format on

template <typename Rule>
concept HasHandler = requires(Builder& builder, Text text) {
  on(Rule{}, text, builder);
};

template <typename Rule>
struct build_section : p::peg::nothing<Rule> {};

template <typename Rule>
requires(HasHandler<Rule> || kind_of<Rule>.has_value()) struct build_section<Rule> {
  template <typename ActionInput, typename State>
  static void apply(const ActionInput& in, State& builder) {
    if constexpr (HasHandler<Rule>) {
      on(Rule{}, in.string_view(), builder);
    } else {
      builder.add(*kind_of<Rule>, in.string_view());
    }
  }
};

[[gnu::flatten]] const char* parse_section(std::string_view text, Builder& builder) {
  p::Input in = p::input_of(text);
  p::peg::parse<p::section, build_section>(in, builder);
  return in.current();
}

bool has_unknown_letter(const Section& section) {
  return std::any_of(section.tokens.begin(), section.tokens.end(), [&](const Token& token) {
    if (token.kind != TokenKind::loose_move) return false;
    const auto move = read_move(section.text_of(token), *section.language);
    return move && move->unknown_letter.length != 0;
  });
}

}  // namespace

Section SectionReader::read(std::string_view text, std::size_t start, const Language& language) {
  const Section section = read_in(text, start, language);
  if (&language == &english() || !has_unknown_letter(section)) return section;
  // An archive in another language usually holds English games too.
  const Section in_english = read_in(text, start, english());
  return has_unknown_letter(in_english) ? read_in(text, start, language) : in_english;
}

Section SectionReader::read_in(std::string_view text, std::size_t start, const Language& language) {
  Builder builder(text, start, language, tags_, tokens_);
  Section section = builder.finish(parse_section(text.substr(start, max_game_bytes + lookahead), builder));
  section.following = text.substr(start + section.text.size(), lookahead - brace_window);
  return section;
}

}  // namespace pgnlint::grammar
