// expect: compile-error
// says: `static` keeps it
int size();
int main() {
  return size();  // here
}
