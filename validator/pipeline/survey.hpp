#pragma once

#include <functional>

#include "collection/ledger.hpp"

namespace pgnlint::pipeline {

/// What is learnt of a batch before it is linted in earnest: that which hangs on the batches before it.
struct Survey {
  /// Why a game need not be read again. With none, it is only listed until it has its number.
  enum class Reason : unsigned char { none, sound, undrawn, ruled_out_by_tags };

  struct Shortcut {
    collection::Site site;
    std::size_t end;
    bool has_result;
    Reason reason;
  };

  std::uint64_t games_before = 0;  // In its document.
  std::uint64_t games_of_earlier_documents = 0;
  std::vector<Shortcut> shortcuts{};
  collection::Sketches sketches{};
  std::vector<collection::Match> matches{};
};

/// What passes from each batch of a run to the next. Workers use it in turns.
struct Carried {
  bool has_several_workers = false;
  std::optional<std::uint64_t> games{};  // Of the document so far. Without it, they count from each batch's start.
  std::uint64_t games_of_earlier_documents = 0;
  std::optional<collection::Ledger> ledger{};  // Without it, games are not compared.
};

}  // namespace pgnlint::pipeline
