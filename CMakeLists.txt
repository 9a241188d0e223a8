cmake_minimum_required(VERSION 3.20)
project(ptr_playground LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# A static library need not wait for the ones that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
if(CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

option(SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

option(FUZZ "Instrument for libFuzzer, and build its target" OFF)
if(FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0 "$<$<CONFIG:MinSizeRel>:-Oz;-flto>")
  # No -flto here: our own code gets it regardless, and the flag would rebuild all of Emscripten's libraries.
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0 -Wno-version-check $<$<CONFIG:MinSizeRel>:-Oz>)
endif()

include(cpp/layers.cmake)

# One folder of cpp/ as a library that may use only the folders named after it, and what they use.
function(add_layer name)
  check_layer(${name} ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/${name}/*.cpp)
  if(sources)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/cpp)
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} PRIVATE <algorithm> <deque> <functional> <map> <memory> <memory_resource>
                              <optional> <span> <string> <unordered_map> <variant> <vector>)
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} INTERFACE ${PROJECT_SOURCE_DIR}/cpp)
    target_link_libraries(${name} INTERFACE ${ARGN})
  endif()
endfunction()

add_library(ptr INTERFACE)
target_include_directories(ptr INTERFACE cpp/runtime)

add_layer(source)
add_subdirectory(cpp/library)
add_layer(syntax source library)
add_layer(program source)
add_layer(semantics syntax program)
add_layer(lowering program)
add_layer(machine lowering ptr)
add_layer(replay machine)
add_layer(analysis replay)
add_layer(blame analysis syntax)
add_layer(narration blame)
add_layer(picture narration)
add_layer(lifetimes picture)
add_layer(run semantics narration)
add_layer(trials run)
add_layer(engine trials lifetimes)

if(EMSCRIPTEN)
  # All else is built for size. These layers go through every event of a run, so they are worth their bytes.
  foreach(layer machine replay analysis picture)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:MinSizeRel>:-O2>)
  endforeach()
  set_source_files_properties(cpp/blame/history.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
  # These catch nothing, and whatever is thrown through them ends the engine. So they need no code to clean up after it.
  foreach(layer lowering replay analysis blame narration picture lifetimes engine)
    forbid_catch(${layer})
    target_compile_options(${layer} PRIVATE -fignore-exceptions)
  endforeach()
  add_subdirectory(cpp/bindings)
else()
  enable_testing()
  add_subdirectory(cpp/tests)
endif()
