#include "writer/strip_filter.hpp"
#include "annotations/commands.hpp"

namespace pgnlint::writer {

game::EventSink stripping(Stripped parts, game::EventSink sink) {
  if (parts.empty()) return sink;
  return [parts, sink = std::move(sink), depth = std::size_t{0}](game::Event event) mutable {
    using Kind = game::Event::Kind;
    if (event.kind == Kind::open) ++depth;
    const bool is_in_variation = depth > 0;
    if (event.kind == Kind::close) --depth;
    const bool is_prose = event.is_comment() || event.kind == Kind::aside;
    if ((is_in_variation && parts.has(Strippable::variations)) ||
        (event.kind == Kind::nag && parts.has(Strippable::nags)) ||
        ((is_prose || event.kind == Kind::escape_line) && parts.has(Strippable::comments)))
      return;
    const auto words =
        is_prose && parts.has(Strippable::commands) ? annotations::without_commands(event.text) : std::nullopt;
    if (words) event.text = *words;
    if (!words || !words->empty()) sink(event);
  };
}

}  // namespace pgnlint::writer
