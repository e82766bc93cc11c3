#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace pgnlint::stream {

/// Converts text from one encoding to another, piece by piece.
class Converter {
 public:
  /// Throws `Failure` for an encoding that the system lacks.
  Converter(const std::string& from, const std::string& to);

  /// Appends to `out`, and leaves in `in` what it could not convert. False if that is invalid, not just incomplete.
  bool convert(std::string_view& in, std::string& out);

 private:
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace pgnlint::stream
