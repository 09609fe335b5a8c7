foreach(subject blocks cores failures sources)
  srn_add_criterion_test(test_regress_${subject} LABEL rtl SOURCES test_${subject}.c
                         LIBRARIES cli_test_support)
endforeach()

# The shipped core's own regression.
function(srn_add_regression name label)
  add_test(NAME ${name} COMMAND srn regress --cache "${PROJECT_BINARY_DIR}/cache" --out ${name}
                                --junit ${name}/junit.xml ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 3600)
endfunction()

srn_add_regression(regress_smoke rtl)
srn_add_regression(regress_coverage rtl --config "${CMAKE_CURRENT_SOURCE_DIR}/coverage.ini"
                   --waivers "${CMAKE_CURRENT_SOURCE_DIR}/waivers.txt")
srn_add_regression(nightly_regress nightly --level nightly)
