include(FetchContent)
set(PGNLINT_SOURCES_HOST https://github.com CACHE STRING "Where the repositories of the libraries are")

# Downloads the sources to ${fetched}, and does not configure them. The prefix keeps clear of a parent project's copy.
# Only a tag can be cloned without its history. But a tag can be moved, so it must still name its commit.
macro(pgnlint_fetch name repository tag commit)
  message(STATUS "Fetching ${name} ${tag}")
  FetchContent_Declare(pgnlint_${name} GIT_REPOSITORY ${PGNLINT_SOURCES_HOST}/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    GIT_SUBMODULES "" SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(pgnlint_${name})
  set(fetched ${pgnlint_${name}_SOURCE_DIR})
  string(TOUPPER ${name} capital_name)
  if(NOT FETCHCONTENT_SOURCE_DIR_PGNLINT_${capital_name})
    execute_process(COMMAND git -C ${fetched} rev-parse HEAD OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT found STREQUAL "${commit}")
      message(FATAL_ERROR "The tag ${tag} of ${repository} has moved from ${commit} to ${found}, so it is not used")
    endif()
  endif()
endmacro()
