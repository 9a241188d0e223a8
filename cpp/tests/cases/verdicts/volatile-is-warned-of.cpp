// expect: ok
int main() {
  volatile int spins = 0;  // guilty
  return spins;
}
