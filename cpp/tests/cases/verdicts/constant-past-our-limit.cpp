// expect: limit
// says: limit of 200,000 operations
constexpr long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
static_assert(fib(50));  // here
int main() {}
