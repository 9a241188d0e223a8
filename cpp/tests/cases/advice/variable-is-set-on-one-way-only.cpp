// expect: uninitialized-read
// says: `lookUp` was given its address
void lookUp(int key, int& found) {
  if (key > 5) found = key;  // cause
}
int main() {
  int found;
  lookUp(2, found);
  return found;  // here
}
