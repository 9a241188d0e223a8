# How each layer is compiled to WebAssembly, so that the download is small and a long run is fast all the same.

# forbid_handlers(LAYER PATTERN WHY), for handlers that would compile, and pass the native tests, and never run.
function(forbid_handlers layer pattern why)
  file(GLOB_RECURSE files ${PROJECT_SOURCE_DIR}/cpp/${layer}/*.cpp ${PROJECT_SOURCE_DIR}/cpp/${layer}/*.h)
  foreach(file IN LISTS files)
    file(STRINGS ${file} handlers REGEX "^ *} catch \\(${pattern}")
    if(handlers)
      message(SEND_ERROR "${file} catches an exception, but ${why}. See cpp/download.cmake.")
    endif()
  endforeach()
endfunction()

# split_layer(LAYER PART PATTERN) moves the files that match to the target LAYER_PART, with the layer's flags so far.
function(split_layer layer part pattern)
  get_target_property(rest ${layer} SOURCES)
  set(moved ${rest})
  list(FILTER rest EXCLUDE REGEX ${pattern})
  list(REMOVE_ITEM moved ${rest})
  get_target_property(options ${layer} COMPILE_OPTIONS)
  add_library(${layer}_${part} OBJECT ${moved})
  set_target_properties(${layer}_${part} PROPERTIES COMPILE_OPTIONS "${options}"
                        INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/cpp)
  set_target_properties(${layer} PROPERTIES SOURCES "${rest};$<TARGET_OBJECTS:${layer}_${part}>")
endfunction()

# build_for_speed(LAYER [EXCEPT NAME...]), where NAME.cpp is a file of the layer that a run spends little time in.
function(build_for_speed layer)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  if(given_EXCEPT)
    list(JOIN given_EXCEPT | names)
    split_layer(${layer} cold "/(${names})[.]cpp$")
  endif()
  target_compile_options(${layer} PRIVATE "$<$<CONFIG:MinSizeRel>:-O2;-fno-unroll-loops>")
endfunction()

foreach(layer source syntax program semantics machine run trials)
  forbid_handlers(${layer} "(const )?std::" "the standard library is built to trap instead of throwing")
endforeach()

# These catch nothing, and whatever is thrown through them ends the engine. So they need no code to clean up after it.
foreach(layer lowering replay analysis blame narration picture lifetimes engine)
  forbid_handlers(${layer} "" "${layer} is built without handlers")
  target_compile_options(${layer} PRIVATE -fignore-exceptions)
endforeach()

# Functions that are inlined into their only caller make a giant with hundreds of locals, which compresses badly. Those
# that keep nothing on the C++ stack are still inlined. In the layers from text to bytecode this saves 7 kB, and slows
# an edit by about a tenth.
foreach(layer syntax semantics lowering machine replay analysis blame narration picture lifetimes trials engine)
  target_compile_options(${layer} PRIVATE -finline-max-stacksize=0)
endforeach()

# Nothing is thrown through Check my class, as each of its runs catches its own errors.
forbid_handlers(trials/classes "" "trials/classes is built without handlers")
split_layer(trials classes /trials/classes/)
target_compile_options(trials_classes PRIVATE -fignore-exceptions)

# All else is built for size. These go through every event of a run, so they are worth their bytes.
build_for_speed(machine EXCEPT c_functions exceptions files format hierarchy statics)
build_for_speed(replay)
build_for_speed(analysis EXCEPT causes containers cycles highlights leaks line_effects paths question routes standing
                trail verdict)
build_for_speed(picture EXCEPT arrows boxes changes marks snapshot)
set_source_files_properties(cpp/blame/history.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
