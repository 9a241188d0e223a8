# cmake -DFILE=NAME -P xz.cmake writes NAME.xz. Node has no xz, and the build needs CMake anyway.
file(ARCHIVE_CREATE OUTPUT ${FILE}.xz PATHS ${FILE} FORMAT raw COMPRESSION XZ)
