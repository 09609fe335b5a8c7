add_subdirectory(rtl)
