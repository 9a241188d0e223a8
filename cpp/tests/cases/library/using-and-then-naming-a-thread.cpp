// expect: unsupported
// says: threads
#include <thread>
using std::thread;
int main() {
  thread worker;  // here
}
