# srn compiles the harness when it needs one (see compile.sh), from sources that it finds beside
# itself.
find_library(SYSTEMC_LIBRARY systemc REQUIRED)
find_path(SYSTEMC_INCLUDE systemc.h REQUIRED)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/share/srn")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/cmodel/include/srn" "${PROJECT_BINARY_DIR}/include/srn"
     SYMBOLIC)
foreach(folder rtl testbench)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/srn/${folder}"
       SYMBOLIC)
endforeach()

# Not built by default: it shows the design-independent sources to the linters, with the project's
# warnings.
enable_language(CXX)
file(GLOB sources CONFIGURE_DEPENDS main.cpp block/*.cpp bus/*.cpp check/*.cpp host/*.cpp reservoir/*.cpp)
add_library(srn_bench OBJECT EXCLUDE_FROM_ALL ${sources})
set_target_properties(srn_bench PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(srn_bench PRIVATE . "${SYSTEMC_INCLUDE}")
target_link_libraries(srn_bench PRIVATE srn_model)

add_library(srn_dpi OBJECT EXCLUDE_FROM_ALL dpi/srn_dpi.c)
target_link_libraries(srn_dpi PRIVATE srn_model)
