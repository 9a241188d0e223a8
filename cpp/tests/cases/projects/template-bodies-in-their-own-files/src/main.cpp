// expect: ok
#include <iostream>
#include <string>
#include "stack.h"
#include "../include/queue.h"
#include <box.h>
int main() {
  Stack<int> stack;
  stack.push(1);
  Queue<char> queue;
  queue.add('q');
  Box<int> box(3);
  Box<std::string> words("w");
  std::cout << stack.top << queue.last << box.get() << words.get() << Box<int>::made << twice(2.5) << name<int>() << "\n";
}
