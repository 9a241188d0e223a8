// expect: compile-error
// says: declared as `int`, but defined as `double`
extern int rate;  // here
int main() { return rate; }
