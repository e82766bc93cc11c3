#pragma once

#include <memory>

namespace pgnlint::arrow {

/// Hands out room from blocks of huge pages. A reader that keeps all its rows would else spend as long on page faults
/// as on the games.
class Slab {
 public:
  /// It keeps its whole block alive.
  std::shared_ptr<char> take(std::size_t bytes);

 private:
  struct Spares;

  std::shared_ptr<char> next_block();

  std::shared_ptr<Spares> spares_;
  std::shared_ptr<char> block_;
  std::size_t used_ = 0;
};

}  // namespace pgnlint::arrow
