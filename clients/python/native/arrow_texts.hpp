#pragma once

#include "native/arrow_abi.hpp"
#include "stream/inputs.hpp"

// The texts of a column of strings or bytes, or of a table with only that column. A null is an empty text. They are
// not copied, so the result takes over the arrays.
namespace pgnlint::python {

class WrongType : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

stream::HeldText texts_in(const ArrowSchema& schema, ArrowArray& array);
stream::HeldText texts_in(ArrowArrayStream& arrays);

}  // namespace pgnlint::python
