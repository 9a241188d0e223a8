#pragma once
extern int made;
inline int seen = 0;
static int mine = 0;
template <class T>
int& calls() {
  static int n = 0;
  return n;
}
int bump();
