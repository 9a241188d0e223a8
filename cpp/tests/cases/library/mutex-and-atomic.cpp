// expect: ok
// Locks and atomics in one thread.
#include <atomic>
#include <iostream>
#include <mutex>

int main() {
  std::mutex a;
  std::recursive_mutex b;
  {
    std::lock_guard<std::mutex> guard(a);
    std::scoped_lock<std::recursive_mutex> again(b);
    std::cout << a.try_lock() << b.try_lock();
    b.unlock();
  }
  std::unique_lock<std::mutex> lock(a, std::defer_lock);
  lock.lock();
  auto moved = std::move(lock);
  std::cout << lock.owns_lock() << moved.owns_lock() << sizeof a << "\n";
  std::once_flag flag;
  for (int i = 0; i < 2; ++i) std::call_once(flag, [] { std::cout << "once\n"; });

  std::atomic<int> count{1};
  int expected = 3;
  std::cout << ++count << count.fetch_add(2) << (count -= 1) << count.compare_exchange_strong(expected, 7) << count.exchange(0) << count.load();
}
