hwcrc_require_cli11()
add_subdirectory(crcsum)

hwcrc_add_tool(crctables crctables/crctables.cc crctables/print.cc)
# For contributors; not installed.
hwcrc_add_tool(find_relations find_relations/main.cc find_relations/sieve_search.cc
               find_relations/tile_search.cc)
hwcrc_optimise_lightly(crctables)
hwcrc_optimise_lightly(find_relations)
