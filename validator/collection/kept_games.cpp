#include "collection/kept_games.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "text/failure.hpp"

namespace pgnlint::collection {

std::uint32_t KeptGames::add(const PlaySketch& play, Place place) {
  const std::array<std::string_view, 3> texts{play.players[0], play.players[1], play.plies};
  KeptGame::Head head{place,       KeptGame::bits_of(play.moves), play.year, play.round, {},
                      play.result, play.occasion.has_value()};
  std::size_t bytes = sizeof head + (play.occasion ? sizeof(Occasion) : 0);
  for (std::size_t i = 0; i < texts.size(); ++i) bytes += head.sizes[i] = static_cast<std::uint16_t>(texts[i].size());

  const std::size_t units = (bytes + unit - 1) / unit;
  if (units > free_units_) {
    if (blocks_.size() == UINT32_MAX / units_in_block)
      throw text::Failure("cannot keep more than 32 GiB of games to compare");
    blocks_.push_back(std::make_unique_for_overwrite<Block>());
    free_units_ = units_in_block;
  }
  const auto number = static_cast<std::uint32_t>(blocks_.size() * units_in_block - free_units_);
  free_units_ -= units;

  char* out = blocks_.back()->data() + number % units_in_block * unit;
  const auto write = [&](const void* from, std::size_t count) {
    out = std::copy_n(static_cast<const char*>(from), count, out);
  };
  write(&head, sizeof head);
  if (play.occasion) write(&*play.occasion, sizeof(Occasion));
  for (const std::string_view text : texts) write(text.data(), text.size());
  return number;
}

KeptGame KeptGames::operator[](std::uint32_t number) const {
  const char* in = blocks_[number / units_in_block]->data() + number % units_in_block * unit;
  const auto take = [&](std::size_t count) { return std::string_view(std::exchange(in, in + count), count); };
  KeptGame game;
  std::memcpy(&game.head, take(sizeof game.head).data(), sizeof game.head);
  if (game.head.has_occasion) std::memcpy(&game.occasion.emplace(), take(sizeof(Occasion)).data(), sizeof(Occasion));
  game.players = {take(game.head.sizes[0]), take(game.head.sizes[1])};
  game.plies = take(game.head.sizes[2]);
  return game;
}

}  // namespace pgnlint::collection
