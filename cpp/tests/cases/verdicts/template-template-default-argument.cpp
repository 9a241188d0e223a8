// expect: ok
#include <cstdio>
template <int N = 1>
struct Width { static const int value = N; };
template <template <int N = 8> class W>
int measure() { return W<>::value; }
int main() { std::printf("%d\n", measure<Width>()); }
