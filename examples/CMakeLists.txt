# Each example exits with 0 only if it came out as it says.
foreach(example any_crc join_upload_parts log_record verify_blocks)
  add_executable(${example} ${example}.cc)
  hwcrc_own_code(${example})
  target_link_libraries(${example} PRIVATE hwcrc::hwcrc)
  add_test(NAME Example.${example} COMMAND ${example})
endforeach()
