#pragma once
struct List {
  int size();
};
int List::size() { return 0; }  // here
