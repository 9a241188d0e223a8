// expect: ok
#include <bitset>
#include <iostream>
#include <thread>
using std::bitset;
using std::cout;
using std::thread;
int main() { cout << "unused\n"; }
