hwcrc_require_cli11()
add_subdirectory(crcsum)

hwcrc_add_tool(crctables crctables/crctables.cc crctables/print.cc)
hwcrc_add_tool(find_relations find_relations/find_relations.cc) # For contributors; not installed.
hwcrc_optimise_lightly(crctables)
hwcrc_optimise_lightly(find_relations)
