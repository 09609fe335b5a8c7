find_path(RANDOM123_INCLUDE_DIR Random123/threefry.h REQUIRED)

add_library(srn_objects OBJECT
  arena.c
  elementary.c
  error.c
  analogue/amplifier.c
  analogue/analogue.c
  analogue/converter.c
  analogue/flicker.c
  analogue/limits.c
  analogue/noise.c
  analogue/shaped.c
  analogue/weights.c
  continuous/continuous.c
  core/control.c
  core/lstm_core.c
  core/reservoir_core.c
  core/reservoir_registers.c
  fixed/fixed.c
  host/driver.c
  host/quantise.c
  host/quantise_lstm.c
  kernel/select.c
  lstm/analogue.c
  lstm/layer.c
  lstm/lstm.c
  lstm/network.c
  lstm/pixels.c
  node/node.c
  noise/noise.c
  reservoir/network.c
  reservoir/reservoir.c
  reservoir/slices.c
  twin/twin.c)
set_target_properties(srn_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(srn_objects PRIVATE include . "${RANDOM123_INCLUDE_DIR}")
# Nothing reads the floating-point flags, and ignoring them lets selections vectorise.
target_compile_options(srn_objects PRIVATE -fno-trapping-math -fno-semantic-interposition)

add_library(srn_model STATIC $<TARGET_OBJECTS:srn_objects>)
add_library(srn_shared SHARED $<TARGET_OBJECTS:srn_objects>)
set_target_properties(srn_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                            SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
foreach(library srn_model srn_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME srn)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                               $<INSTALL_INTERFACE:include>)
  target_link_libraries(${library} PUBLIC m)
endforeach()

set_target_properties(srn_model PROPERTIES EXPORT_NAME srn)
set_target_properties(srn_shared PROPERTIES EXPORT_NAME shared)
add_library(srn::srn ALIAS srn_model)
add_library(srn::shared ALIAS srn_shared)
if(is_top_level)
  include(packaging/install.cmake)
endif()

# kernel/instance.c is compiled for each instruction set, with 64-bit and with 128-bit sums.
function(srn_add_kernels isa)
  foreach(sum_bits 64 128)
    set(target srn_kernels_${isa}_${sum_bits})
    add_library(${target} OBJECT kernel/instance.c)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PRIVATE include . "${RANDOM123_INCLUDE_DIR}")
    target_compile_definitions(${target} PRIVATE SRN_INSTANCE=${target} SRN_SUM_BITS=${sum_bits})
    target_compile_options(${target} PRIVATE -fopenmp-simd -fno-trapping-math ${ARGN})
    target_sources(srn_model PRIVATE $<TARGET_OBJECTS:${target}>)
    target_sources(srn_shared PRIVATE $<TARGET_OBJECTS:${target}>)
  endforeach()
endfunction()

srn_add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  srn_add_kernels(avx2 -mavx2 -mbmi2)
  srn_add_kernels(avx512 -mavx512f -mavx512dq -mavx512vl -mavx512bw -mbmi2
                  -mprefer-vector-width=512)
endif()
