// expect: ok
#include <chrono>
#include <cmath>
#include <iostream>
using namespace std;
using namespace std::chrono;
int main() {
  for (milliseconds time : {2500ms, 3500ms, -2500ms, 2000ms, -1ms, 2501ms}) {
    cout << floor<seconds>(time).count() << ceil<seconds>(time).count() << round<seconds>(time).count() << " ";
  }
  cout << floor(2.5) << "\n";
}
