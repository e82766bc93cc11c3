if(PGNLINT_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(PGNLINT_SANITIZERS)
  add_compile_options(-fsanitize=${PGNLINT_SANITIZERS} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PGNLINT_SANITIZERS})
  set(PGNLINT_STATIC_LIBRARIES OFF)
endif()

function(pgnlint_set_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    # GCC raises false alarms inside std::optional and std::string (its bugs 80635 and 105329).
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
    # GCC would clear and copy a position with `rep` instructions, which take long to start.
    target_compile_options(${target} PRIVATE -mstringop-strategy=libcall)
  endif()
endfunction()
