add_library(fuzz_readers STATIC readers.c)
target_include_directories(fuzz_readers PUBLIC ..)
target_link_libraries(fuzz_readers PUBLIC srn_sim)
srn_add_criterion_test(test_readers LABEL unit SOURCES test_readers.c LIBRARIES fuzz_readers)

# scripts/fuzz builds this, with Clang.
add_executable(srn-fuzzer EXCLUDE_FROM_ALL fuzzer.c)
target_link_libraries(srn-fuzzer PRIVATE fuzz_readers -fsanitize=fuzzer -Wl,--wrap=g_intern_string)
