// expect: compile-error
// says: compiled alone
int main() {
  return length();  // here
}
