# Builds the text of every header that a program can include into the engine.
file(GLOB headers CONFIGURE_DEPENDS include/* ${PROJECT_SOURCE_DIR}/cpp/runtime/java_lang.h)
add_custom_command(
  OUTPUT headers.cpp
  COMMAND ${CMAKE_COMMAND} "-DHEADERS=${headers}" -DOUTPUT=headers.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${headers} embed.cmake
  VERBATIM)
add_library(library STATIC headers.cpp)
target_link_libraries(library PUBLIC source)
