hwcrc_add_tests(tool_tests hwcrc::hwcrc crctables_test.cc find_relations_test.cc)
