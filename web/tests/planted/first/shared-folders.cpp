#include <iostream>
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct Watcher {
  string who;
  void changed(const string& path) { cout << who << " sees " << path << "\n"; }
};

struct Folder {
  string label;
  weak_ptr<Folder> parent;
  weak_ptr<Folder> older;
  shared_ptr<Folder> younger;
  shared_ptr<Folder> eldest;
  vector<weak_ptr<Watcher>> watchers;
};

string pathOf(const shared_ptr<Folder>& folder) {
  shared_ptr<Folder> outer = folder->parent.lock();
  if (!outer) return folder->label;
  return pathOf(outer) + "/" + folder->label;
}

void announce(const shared_ptr<Folder>& folder) {
  for (shared_ptr<Folder> at = folder; at; at = at->parent.lock()) {
    auto it = at->watchers.begin();
    while (it != at->watchers.end()) {
      shared_ptr<Watcher> watcher = it->lock();
      if (watcher) {
        watcher->changed(pathOf(folder));
        ++it;
      } else {
        it = at->watchers.erase(it);
      }
    }
  }
}

void adopt(const shared_ptr<Folder>& outer, const shared_ptr<Folder>& inner) {
  inner->parent = outer;
  inner->younger = outer->eldest;
  if (outer->eldest) outer->eldest->older = inner;
  outer->eldest = inner;
  announce(inner);
}

shared_ptr<Folder> create(const shared_ptr<Folder>& outer, const string& label) {
  shared_ptr<Folder> made;
  made = make_shared<Folder>();
  made->label = label;
  if (outer) adopt(outer, made);
  return made;
}

void detach(shared_ptr<Folder> folder) {
  shared_ptr<Folder> outer = folder->parent.lock();
  shared_ptr<Folder> before = folder->older.lock();
  if (!outer) return;
  if (folder->younger) folder->younger->older = before;
  if (before) {
    before->younger = folder->younger;
  } else {
    outer->eldest = folder->younger;
  }
  folder->younger.reset();
  folder->older.reset();
  folder->parent.reset();
}

void walk(const shared_ptr<Folder>& folder) {
  cout << pathOf(folder) << "\n";
  for (shared_ptr<Folder> inner = folder->eldest; inner; inner = inner->younger) {
    walk(inner);
  }
}

int main() {
  auto home = create(nullptr, "home");
  auto backup = make_shared<Watcher>();
  backup->who = "backup";
  home->watchers.push_back(backup);
  auto music = create(home, "music");
  auto work = create(home, "work");
  backup.reset();
  auto trash = create(home, "trash");
  create(work, "notes");
  create(home, "games");
  detach(work);
  adopt(trash, work);
  detach(home->eldest);
  detach(home);
  walk(home);
}
