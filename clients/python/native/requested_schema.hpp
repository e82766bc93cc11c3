#pragma once

#include "native/arrow_abi.hpp"

namespace pgnlint::python {

/// A reader may ask for another form of the same data, and then casts it. Throws `Failure` if it asks for other data.
void refuse_other_data(const ArrowSchema& requested, const ArrowSchema& ours);

}  // namespace pgnlint::python
