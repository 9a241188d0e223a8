# Writes OUTPUT, a C++ file that defines libraryHeaders() over the files in HEADERS.
set(entries "")
foreach(header IN LISTS HEADERS)
  get_filename_component(name ${header} NAME)
  file(READ ${header} text)
  string(APPEND entries "{\"${name}\", R\"header(${text})header\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"library/headers.h\"
using namespace std::string_view_literals;
std::span<const playground::LibraryHeader> playground::libraryHeaders() {
  static constexpr LibraryHeader kHeaders[] = {\n${entries}};
  return kHeaders;
}
")
