// expect: ok
// The adaptors; equal priorities leave in libstdc++'s order.
#include <functional>
#include <iostream>
#include <memory>
#include <queue>
#include <stack>

struct Job {
  int priority;
  char name;
  bool operator<(const Job& other) const { return priority < other.priority; }
};

int main() {
  std::stack<std::unique_ptr<int>> stack;
  std::queue<int> queue;
  std::priority_queue<Job> jobs;
  std::priority_queue<int, std::vector<int>, std::greater<int>> least;
  for (int i = 0; i < 10; ++i) {
    stack.push(std::make_unique<int>(i));
    queue.emplace(i);
    jobs.push({i % 3, char('a' + i)});
    least.push(i * 7 % 10);
  }
  for (; !stack.empty(); stack.pop(), queue.pop(), jobs.pop(), least.pop()) {
    std::cout << *stack.top() << queue.front() << queue.back() << jobs.top().name << least.top() << " ";
  }
}
