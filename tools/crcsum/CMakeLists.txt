hwcrc_require_fmt()
hwcrc_require_json()
hwcrc_require_utf8proc()

# The pure part, which the tests and the fuzzer link too.
add_library(crcsum_lists STATIC
            lists/algorithm.cc lists/form_vote.cc lists/list_parser.cc lists/names.cc lists/values.cc
            lists/forms/cksum.cc lists/forms/kept.cc lists/forms/plain.cc lists/forms/range.cc
            lists/forms/sfv.cc lists/forms/tagged.cc)
target_include_directories(crcsum_lists PUBLIC ..)
# To load a shared library takes longer than all the rest of a run on a small file.
target_link_libraries(crcsum_lists PUBLIC hwcrc::hwcrc fmt::fmt-header-only PRIVATE hwcrc_utf8proc)

# The tests link these again, to system calls that misbehave.
add_library(crcsum_objects OBJECT main.cc pipeline.cc
            check/identify.cc check/judge.cc check/resolver.cc check/spellings.cc
            cli/files.cc cli/listed_files.cc cli/options.cc cli/ranges.cc cli/typed.cc
            keep/kept_list.cc keep/moves.cc keep/update.cc
            lists/line_reader.cc lists/list_reader.cc
            os/file.cc os/list_file.cc os/paths.cc os/replacement.cc
            report/json.cc report/progress.cc report/reporter.cc
            sum/joined_ranges.cc sum/pool.cc sum/share.cc sum/sum_file.cc sum/tally.cc)
target_sources(crcsum_objects PRIVATE os/$<IF:$<PLATFORM_ID:Linux,Android>,linux,bsd>.cc)
target_compile_definitions(crcsum_objects PUBLIC _FILE_OFFSET_BITS=64
                           PRIVATE HWCRC_VERSION="${hwcrc_VERSION}")
target_link_libraries(crcsum_objects PUBLIC crcsum_lists -pthread
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(target crcsum_lists crcsum_objects)
  hwcrc_own_code(${target})
  # {fmt}'s headers take longer to compile than most of these files do.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
set_source_files_properties(cli/typed.cc report/json.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(Iconv REQUIRED) # On macOS it is not in the C library.
target_link_libraries(crcsum_objects PUBLIC Iconv::Iconv)

add_executable(crcsum)
target_link_libraries(crcsum PRIVATE crcsum_objects)

# The less there is to load and relocate, the sooner it starts.
include(CheckLinkerFlag)
check_linker_flag(CXX "LINKER:--gc-sections" HWCRC_HAS_GC_SECTIONS)
if(HWCRC_HAS_GC_SECTIONS)
  target_link_options(crcsum PRIVATE LINKER:--gc-sections)
endif()
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HWCRC_HAS_STATIC_RUNTIME)
if(HWCRC_HAS_STATIC_RUNTIME AND NOT BUILD_SHARED_LIBS)
  target_link_options(crcsum PRIVATE -static-libstdc++ -static-libgcc)
endif()
