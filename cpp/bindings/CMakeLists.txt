add_executable(bindings bindings.cpp never_throwing.cpp)
set_source_files_properties(bindings.cpp PROPERTIES COMPILE_OPTIONS -frtti) # Embind knows a type by its `typeid`.
target_link_libraries(bindings PRIVATE engine embind)
set_target_properties(bindings PROPERTIES OUTPUT_NAME engine)

# No `eval`, for pages with a strict security policy. The loader is handed the bytes, so one build suits Node too.
# The memory holds the worker's two runs, even if both recordings are full of pointers that the ledger must list.
target_link_options(bindings PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.01
  -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB -Wl,--stack-first)

# Binaryen would make the giant functions that cpp/download.cmake keeps the compiler from making.
set(inlining --one-caller-inline-max-function-size=40)
target_link_options(bindings PRIVATE $<$<CONFIG:MinSizeRel>:-sBINARYEN_EXTRA_PASSES=${inlining}>)

# compress.cmake sorts the functions by their names, and then drops those.
target_link_options(bindings PRIVATE $<$<CONFIG:MinSizeRel>:--profiling-funcs>)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET bindings POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DBINARYEN=${binaryen} -DINLINING=${inlining} -P ${CMAKE_CURRENT_SOURCE_DIR}/compress.cmake)
