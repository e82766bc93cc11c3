#pragma once

#include "input/inputs.hpp"
#include "native/arrow_abi.hpp"

// The texts of a column of strings or bytes, or of a table with only that column. A null is an empty text. They are
// not copied, so the result takes over the arrays.
namespace pgnlint::python {

class WrongType : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

input::HeldText texts_in(const ArrowSchema& schema, ArrowArray& array);
input::HeldText texts_in(ArrowArrayStream& arrays);

}  // namespace pgnlint::python
