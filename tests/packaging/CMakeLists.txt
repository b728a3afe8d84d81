# The project as a user gets it. The consumers are built with no flags, so sanitized builds skip these.

function(hwcrc_add_packaging_test name script)
  add_test(NAME Packaging.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set(environment "CMAKE=${CMAKE_COMMAND}" "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}"
      "NM=${CMAKE_NM}" "BUILD_DIR=${PROJECT_BINARY_DIR}" CONFIG=$<CONFIG> VERSION=${hwcrc_VERSION}
      "LIBDIR=${CMAKE_INSTALL_LIBDIR}" SHARED=$<BOOL:${BUILD_SHARED_LIBS}>
      ABI=$<TARGET_PROPERTY:hwcrc,SOVERSION>)
  set_tests_properties(Packaging.${name} PROPERTIES ENVIRONMENT "${environment}" COST 100 ${ARGN})
endfunction()

find_package(ZLIB QUIET)
find_program(dpkg_shlibdeps dpkg-shlibdeps NO_CACHE)
if(NOT ZLIB_FOUND OR NOT dpkg_shlibdeps)
  message(STATUS "The packaging tests need zlib and dpkg-dev; some are left out")
endif()

hwcrc_add_packaging_test(TheHeadersNeedNoGnuExtension headers_test.sh)
if(ZLIB_FOUND AND NOT BUILD_SHARED_LIBS)
  hwcrc_add_packaging_test(AnAwkwardParentBuildsAndExports parent_test.sh)
endif()
if(ZLIB_FOUND)
  hwcrc_add_packaging_test(AMovedTreeServesCMakeAndPkgConfig install_test.sh RESOURCE_LOCK manifest)
  hwcrc_add_packaging_test(FetchContentLeaksNothing fetch_test.sh)
endif()
if(dpkg_shlibdeps)
  hwcrc_add_packaging_test(TheDebAndTheTarballRun cpack_test.sh RESOURCE_LOCK manifest)
endif()
