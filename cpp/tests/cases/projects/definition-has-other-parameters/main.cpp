// expect: compile-error
// says: other parameters
void grow(int& size);
int main() {
  int size = 0;
  grow(size);  // here
}
