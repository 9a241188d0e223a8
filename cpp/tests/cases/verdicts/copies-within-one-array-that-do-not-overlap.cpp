// expect: ok
// never: \w
#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

int main() {
  char s[20] = "abcdef";
  memcpy(s, s + 3, 3);
  memmove(s, s + 1, 5);
  strcpy(s + 10, s);
  strncpy(s, s + 10, 2);
  strcat(s, s + 13);
  memcpy(s, s, 0);
  sprintf(s + strlen(s), "%d", 1);
  cout << s;
  char t[30] = "ab";
  sprintf(t + 2, "%.2s", t);
  cout << t;
}
