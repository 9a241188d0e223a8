// expect: dangling
int main() {
  int* kept = nullptr;
again:
  if (kept != nullptr) return *kept;  // here
  int n = 1;
  kept = &n;
  goto again;  // cause
}
