#pragma once
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct Folder {
  string name;
  shared_ptr<Folder> parent;
  vector<shared_ptr<Folder>> children;

  Folder(string name) : name(name) {}
  string path() const {
    return parent ? parent->path() + "/" + name : name;
  }
};

inline shared_ptr<Folder> add(shared_ptr<Folder> parent,
                              string name) {
  auto child = make_shared<Folder>(name);
  child->parent = parent;
  parent->children.push_back(child);
  return child;
}
