hwcrc_add_tests(crcsum_tests crcsum_lists check_test.cc faults_test.cc forms_test.cc
                identify_test.cc json_test.cc limits_test.cc list_format_test.cc media_test.cc
                models_test.cc names_test.cc parts_test.cc progress_test.cc sum_test.cc
                trees_test.cc usage_test.cc keep/update_safety_test.cc keep/moves_test.cc keep/update_test.cc)
hwcrc_add_fuzzer(list_format_fuzzer crcsum_lists)

add_executable(crcsum_with_faults faults.cc)
hwcrc_own_code(crcsum_with_faults)
target_compile_options(crcsum_with_faults PRIVATE -U_FORTIFY_SOURCE)
target_link_libraries(crcsum_with_faults PRIVATE crcsum_objects)
add_dependencies(crcsum_tests crcsum crcsum_with_faults)
