add_library(pgnlint_grammar OBJECT
  broken_tag.cpp
  characters.cpp
  comment_scanner.cpp
  fen.cpp
  game_start.cpp
  glyph.cpp
  language.cpp
  read_move.cpp
  result.cpp
  san.cpp
  section.cpp
  section_builder.cpp
  tag.cpp)
target_include_directories(pgnlint_grammar PUBLIC include PRIVATE .)
target_link_libraries(pgnlint_grammar PRIVATE pgnlint_dependency::pegtl)
set_target_properties(pgnlint_grammar PROPERTIES POSITION_INDEPENDENT_CODE ON)
pgnlint_set_options(pgnlint_grammar)
pgnlint_group_by_folder(pgnlint_grammar section.cpp)
