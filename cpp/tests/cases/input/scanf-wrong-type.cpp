// expect: bad-format
#include <cstdio>
int main() {
  double price;
  scanf("%f", &price);  // here
}
