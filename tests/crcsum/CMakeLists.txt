hwcrc_add_tests(crcsum_tests crcsum_lists check_test.cc list_format_test.cc models_test.cc
                parts_test.cc sum_test.cc)
hwcrc_add_fuzzer(list_format_fuzzer crcsum_lists)
