# Tests of the RTL alone, against nothing but the specification. Lockstep is in tests/testbench.
function(srn_add_rtl_test name)
  add_test(NAME rtl_${name} COMMAND ${ARGN})
  set_tests_properties(rtl_${name} PROPERTIES LABELS rtl TIMEOUT 900)
endfunction()

set(bench "${CMAKE_CURRENT_SOURCE_DIR}/run_bench.sh")

srn_add_rtl_test(primitives_even ${bench} test_primitives ROUNDING=0)
srn_add_rtl_test(primitives_half_up ${bench} test_primitives ROUNDING=1)
srn_add_rtl_test(primitives_truncate ${bench} test_primitives ROUNDING=2)
srn_add_rtl_test(threefry ${bench} test_threefry)
srn_add_rtl_test(gauss ${bench} test_gauss)
srn_add_rtl_test(registers ${bench} test_registers)
srn_add_rtl_test(registers_wide ${bench} test_registers WIDTH=48 WITH_SIGMOID=0 LANE_COUNT=4)
srn_add_rtl_test(timing ${bench} test_timing)
srn_add_rtl_test(timing_narrow ${bench} test_timing WIDTH=18)
srn_add_rtl_test(timing_two_lanes ${bench} test_timing LANE_COUNT=2)
srn_add_rtl_test(timing_four_lanes ${bench} test_timing LANE_COUNT=4)
srn_add_rtl_test(proofs "${PROJECT_SOURCE_DIR}/scripts/prove" --work "${PROJECT_BINARY_DIR}/prove")
srn_add_rtl_test(parameters "${CMAKE_CURRENT_SOURCE_DIR}/test_parameters.sh")

# The matrix alone, 16384 entries of 30 bits, needs 27 RAMs of 18 Kibit.
set(mapping "${CMAKE_CURRENT_SOURCE_DIR}/test_mapping.sh" "${PROJECT_BINARY_DIR}/synth" 27)
srn_add_rtl_test(mapping ${mapping} 6 STATE_BITS=12 HAS_SR=0)
srn_add_rtl_test(mapping_whole ${mapping} 18 STATE_BITS=32)
srn_add_rtl_test(mapping_lstm ${mapping} 24 --lstm)
srn_add_rtl_test(netlist_lstm "${PROJECT_SOURCE_DIR}/scripts/netlist" --lstm
                 "--cache=${PROJECT_BINARY_DIR}/cache")
srn_add_rtl_test(netlist "${PROJECT_SOURCE_DIR}/scripts/netlist" "--cache=${PROJECT_BINARY_DIR}/cache")
set_tests_properties(rtl_mapping_whole rtl_mapping_lstm rtl_netlist rtl_netlist_lstm
                     PROPERTIES LABELS nightly TIMEOUT 3600)
