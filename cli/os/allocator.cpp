// In a standalone program, `new` and `delete` are those of mimalloc.

#include <mimalloc-new-delete.h>
