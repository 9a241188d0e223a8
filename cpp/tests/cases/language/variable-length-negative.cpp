// expect: bad-allocation-size
int main() {
  int count = 0;
  int gaps[count - 1];  // here
}
