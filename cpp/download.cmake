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

# build_for_speed(LAYER [EXCEPT NAME...]), where NAME.cpp is a file of the layer that a run spends little time in.
function(build_for_speed layer)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  if(given_EXCEPT)
    list(JOIN given_EXCEPT | names)
    get_target_property(hot ${layer} SOURCES)
    set(cold ${hot})
    list(FILTER hot EXCLUDE REGEX "/(${names})[.]cpp$")
    list(REMOVE_ITEM cold ${hot})
    get_target_property(options ${layer} COMPILE_OPTIONS)
    add_library(${layer}_cold OBJECT ${cold})
    set_target_properties(${layer}_cold PROPERTIES COMPILE_OPTIONS "${options}"
                          INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/cpp)
    set_target_properties(${layer} PROPERTIES SOURCES "${hot};$<TARGET_OBJECTS:${layer}_cold>")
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

# All else is built for size. These go through every event of a run, so they are worth their bytes.
build_for_speed(machine EXCEPT c_functions exceptions files format hierarchy statics)
build_for_speed(replay)
build_for_speed(analysis EXCEPT causes containers cycles highlights leaks line_effects paths question routes standing
                trail verdict)
build_for_speed(picture EXCEPT arrows boxes changes marks snapshot)
set_source_files_properties(cpp/blame/history.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
