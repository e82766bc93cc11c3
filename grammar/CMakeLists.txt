add_library(pgnlint_grammar OBJECT
  base/characters.cpp
  base/glyph.cpp
  base/language.cpp
  base/san.cpp
  base/tag.cpp
  recovery/broken_tag.cpp
  recovery/comment.cpp
  reader/game_start.cpp
  reader/read_fen.cpp
  reader/read_move.cpp
  reader/read_result.cpp
  reader/read_table.cpp
  reader/section.cpp
  reader/section_builder.cpp
  reader/tag_block.cpp)
target_include_directories(pgnlint_grammar PUBLIC . include)
target_link_libraries(pgnlint_grammar PRIVATE pgnlint_dependency::pegtl)
pgnlint_set_engine_options(pgnlint_grammar)
# Clang's `flatten` goes only one call deep, and the reader's hot loops are many PEGTL rules deep.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(reader/section.cpp PROPERTIES COMPILE_OPTIONS "-mllvm;-inline-threshold=2000")
endif()
pgnlint_group_by_folder(pgnlint_grammar reader/section.cpp)
