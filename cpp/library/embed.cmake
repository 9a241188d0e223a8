# Writes OUTPUT, a C++ file that defines libraryHeaders() over the files in HEADERS.
set(entries "")
foreach(header IN LISTS HEADERS)
  get_filename_component(name ${header} NAME)
  file(READ ${header} text)
  # Comments and indentation would only add to the page's download. Every line keeps its number.
  string(REGEX REPLACE "(^|[ \n])//[^\n]*" "\\1" text "${text}")
  string(REGEX REPLACE " *\n *" "\n" text "${text}")
  string(APPEND entries "{\"${name}\", R\"header(${text})header\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"library/headers.h\"
using namespace std::string_view_literals;
std::span<const playground::LibraryHeader> playground::libraryHeaders() {
  static constexpr LibraryHeader kHeaders[] = {\n${entries}};
  return kHeaders;
}
")
