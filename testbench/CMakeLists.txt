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
