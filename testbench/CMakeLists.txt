# srn compiles the harness when it needs one (see compile.sh), from sources that it finds beside
# itself.
find_library(SYSTEMC_LIBRARY systemc)
find_path(SYSTEMC_INCLUDE systemc.h)
if(NOT SYSTEMC_LIBRARY)
  message(WARNING "There is no SystemC, so this srn will run the model but no RTL.")
endif()

# A link that is right is left alone, as a running srn may be reading through it.
function(srn_link source link)
  file(REAL_PATH "${PROJECT_SOURCE_DIR}/${source}" target)
  file(REAL_PATH "${PROJECT_BINARY_DIR}/${link}" reached)
  if(NOT reached STREQUAL target)
    file(CREATE_LINK "${target}" "${PROJECT_BINARY_DIR}/${link}" SYMBOLIC)
  endif()
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/share/srn")
srn_link(cmodel/include/srn include/srn)
srn_link(rtl share/srn/rtl)
srn_link(testbench share/srn/testbench)

if(NOT SRN_TESTS)
  return()
endif()

# Not built by default: it shows the design-independent sources to the linters, with the project's
# warnings.
enable_language(CXX)
file(GLOB sources CONFIGURE_DEPENDS main.cpp block/*.cpp bus/*.cpp check/*.cpp core/*.cpp host/*.cpp lstm/*.cpp
                                   reservoir/*.cpp)
add_library(srn_bench OBJECT EXCLUDE_FROM_ALL ${sources})
set_target_properties(srn_bench PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(srn_bench PRIVATE . "${SYSTEMC_INCLUDE}")
target_link_libraries(srn_bench PRIVATE srn_model)

add_library(srn_dpi OBJECT EXCLUDE_FROM_ALL dpi/srn_dpi.c)
target_link_libraries(srn_dpi PRIVATE srn_model)
