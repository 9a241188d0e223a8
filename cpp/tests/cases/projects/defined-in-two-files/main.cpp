// expect: compile-error
// says: defined twice
int helper() { return 1; }  // here
int main() { return helper(); }
