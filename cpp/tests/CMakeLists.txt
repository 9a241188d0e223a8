find_package(GTest REQUIRED)

# Each folder here is one test program.
file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
foreach(test IN LISTS tests)
  get_filename_component(folder ${test} DIRECTORY)
  get_filename_component(layer ${folder} NAME)
  if(NOT TARGET ${layer}_test)
    add_executable(${layer}_test)
    target_link_libraries(${layer}_test PRIVATE engine GTest::gtest_main)
    target_compile_definitions(${layer}_test PRIVATE CPP_FOLDER="${PROJECT_SOURCE_DIR}/cpp")
    target_precompile_headers(${layer}_test PRIVATE <gtest/gtest.h>)
    add_test(NAME ${layer} COMMAND ${layer}_test)
  endif()
  target_sources(${layer}_test PRIVATE ${test})
endforeach()

# It needs its own inclusion of ptr.h.
set_source_files_properties(runtime/ptr_trace_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Each file in tools/ is a program.
file(GLOB tools CONFIGURE_DEPENDS tools/*.cpp)
foreach(tool IN LISTS tools)
  get_filename_component(name ${tool} NAME_WE)
  add_executable(${name} ${tool})
  target_link_libraries(${name} PRIVATE engine)
endforeach()
target_sources(run_native PRIVATE tools/dumps/code.cpp tools/dumps/events.cpp)

if(FUZZ)
  add_executable(fuzz_engine fuzz/fuzz_engine.cpp)
  target_link_libraries(fuzz_engine PRIVATE engine -fsanitize=fuzzer)
endif()
