// A folder knows its path, and nothing leaks.
#include <cassert>
#include "folder.h"

int main() {
  auto home = std::make_shared<Folder>("home");
  auto docs = add(home, "docs");
  assert(docs->path() == "home/docs");
}
