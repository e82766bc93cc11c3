#include "repair/alternatives.hpp"

#include "chess/legal_moves.hpp"
#include "chess/san.hpp"

namespace pgnlint::repair {
namespace {

constexpr std::size_t most_alternatives = 3;
constexpr Cost nearly_as_likely = 300;
constexpr Cost nearly_as_likely_guess = 450;  // Where nothing can be read, the weights of play overrate themselves.

}  // namespace

Alternatives::Alternatives(const WrittenLine& line, std::span<const Repair> repairs)
    : line_(line), best_(repairs.front()), others_(repairs.subspan(1)), positions_{line.start} {
  for (const chess::Move move : best_.moves) positions_.push_back(line.rules->after(positions_.back(), move));
}

std::vector<Alternative> Alternatives::to(const Change& change) const {
  const bool is_guess = change.kind == Change::Kind::not_written || line_.words[change.word].clue.parts() == 0;
  std::vector<Alternative> found;
  for (const Repair& other : others_) {
    if (other.cost - best_.cost > (is_guess ? nearly_as_likely_guess : nearly_as_likely) ||
        found.size() == most_alternatives)
      break;
    const auto reading = other.moves == best_.moves ? std::nullopt : reading_in(other, change);
    const auto is_it = [&](const Alternative& each) { return each.played == reading->played; };
    if (reading && std::none_of(found.begin(), found.end(), is_it)) found.push_back(*reading);
  }
  return found;
}

std::optional<Alternative> Alternatives::reading_in(const Repair& other, const Change& change) const {
  const auto is_there = [&](const Change& each) {
    return each.word == change.word &&
           (each.kind == Change::Kind::not_written) == (change.kind == Change::Kind::not_written);
  };
  const bool has_clear_word =
      change.kind == Change::Kind::not_written || line_.words[change.word].kind == Word::Kind::move;
  if (has_clear_word && std::none_of(other.changes.begin(), other.changes.end(), is_there)) {
    for (const Change& own : other.changes) {
      if (std::none_of(best_.changes.begin(), best_.changes.end(),
                       [&](const Change& each) { return each.is_like(own); }))
        return Alternative{.instead = own, .repair = &other};
    }
    return std::nullopt;
  }
  if (change.kind == Change::Kind::not_played || change.ply >= other.moves.size()) return std::nullopt;
  const chess::Move theirs = other.moves[change.ply];
  const std::vector<chess::Move> legal = legal_moves(*line_.rules, positions_[change.ply]);
  if (theirs == best_.moves[change.ply] || std::find(legal.begin(), legal.end(), theirs) == legal.end())
    return std::nullopt;
  return Alternative{.played = to_san(*line_.rules, positions_[change.ply], theirs), .repair = &other};
}

}  // namespace pgnlint::repair
