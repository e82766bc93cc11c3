# What differs from system to system.

if(SKBUILD AND WIN32 AND NOT PGNLINT_WINDOWS_PYTHON)
  message(FATAL_ERROR "The Python package cannot be built on Windows: install a release's wheel, with Python 3.12 or later.")
endif()

if(WIN32)
  add_compile_definitions(_FILE_OFFSET_BITS=64 $<$<COMPILE_LANGUAGE:CXX>:NOMINMAX> $<$<COMPILE_LANGUAGE:CXX>:WIN32_LEAN_AND_MEAN>)
endif()

# Zig would keep a register for it, which the hot loops need.
if(PGNLINT_STANDALONE AND NOT APPLE)
  add_compile_options(-fomit-frame-pointer)
endif()

# The page has the program's pipeline, but not its files of settings.
if(EMSCRIPTEN)
  set(PGNLINT_BUILD_PROGRAM OFF)
  add_compile_options(-fwasm-exceptions)
  # The compression libraries, at their smallest.
  set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -DNDEBUG -DZSTD_NO_INLINE -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT")
endif()

# Before its version 20, libc++ has std::jthread and std::stop_token only as an experiment.
if(EMSCRIPTEN OR CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endif()
