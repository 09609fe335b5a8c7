# A project of yours. It takes an installed libsrn, or with -DSRN_URL=... fetches and builds it.
cmake_minimum_required(VERSION 3.20)
project(resonate C)

if(SRN_URL)
  include(FetchContent)
  FetchContent_Declare(srn GIT_REPOSITORY "${SRN_URL}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(srn)
else()
  find_package(srn 0.1 REQUIRED)
endif()

add_executable(resonate resonate.c)
target_link_libraries(resonate PRIVATE srn::srn)
