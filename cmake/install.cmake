include(CMakePackageConfigHelpers)

install(TARGETS hwcrc hwcrc_c EXPORT hwcrc INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/crc32 TYPE INCLUDE)
install(FILES CHANGELOG.md LICENSE TYPE DOC)

if(HWCRC_BUILD_TOOLS)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_property(TARGET crcsum crctables APPEND PROPERTY INSTALL_RPATH
                 "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${bin_to_lib}")
  endif()
  install(TARGETS crcsum crctables)
  install(FILES docs/crcsum.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES tools/crcsum/cli/completion.bash RENAME crcsum
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/hwcrc")
install(EXPORT hwcrc NAMESPACE hwcrc:: FILE hwcrcConfig.cmake DESTINATION "${package_dir}")
# A program that asked for an earlier version still compiles; only the soname changes.
write_basic_package_version_file(hwcrcConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/hwcrcConfigVersion.cmake" DESTINATION "${package_dir}")

# Paths relative to the file itself, so that the installed tree can move.
file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(pc_runtime "")
if(NOT BUILD_SHARED_LIBS)
  get_property(needs GLOBAL PROPERTY HWCRC_NEEDS)
  get_property(cxx_runtime GLOBAL PROPERTY HWCRC_CXX_RUNTIME)
  foreach(library IN LISTS cxx_runtime)
    string(APPEND pc_runtime " -l${library}")
  endforeach()
  string(APPEND pc_runtime " -pthread ${needs}")
endif()
configure_file(cmake/hwcrc.pc.in hwcrc.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/hwcrc.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
