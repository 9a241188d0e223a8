// expect: compile-error
// says: UTF-8
// Gr�e in a comment does no harm.
const char* text = "Gr�e";  // here
int main() {}
