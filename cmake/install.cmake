include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pgnlint)
install(TARGETS pgnlint_library EXPORT pgnlint ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY grammar/include/pgnlint validator/include/pgnlint DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT pgnlint NAMESPACE pgnlint:: FILE pgnlintConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(pgnlintConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/pgnlintConfigVersion.cmake DESTINATION ${package_folder})

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
pgnlint_install_licences(${CMAKE_INSTALL_DOCDIR}/licences)

if(NOT PGNLINT_BUILD_PROGRAM)
  return()
endif()

install(TARGETS pgnlint RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program prints these from its own options, so they cannot fall behind.
function(pgnlint_install_generated what name destination)
  set(file ${PROJECT_BINARY_DIR}/${name})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:pgnlint>\" generate ${what} -o \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${destination} ${ARGN})
endfunction()
pgnlint_install_generated(man pgnlint.1 ${CMAKE_INSTALL_MANDIR}/man1)
pgnlint_install_generated(bash pgnlint.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME pgnlint)
pgnlint_install_generated(fish pgnlint.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in the first of these under /usr, and every other zsh in the second.
pgnlint_install_generated(zsh _pgnlint ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
pgnlint_install_generated(zsh _pgnlint ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The pgnlint authors")
set(CPACK_PACKAGE_FILE_NAME pgnlint-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "Replays every move of a PGN file, says what is wrong and where, and writes FENs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
