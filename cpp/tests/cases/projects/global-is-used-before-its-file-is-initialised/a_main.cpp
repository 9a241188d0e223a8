// expect: ok
#include <iostream>
extern int constant, computed;
int early = constant + computed;
int main() { std::cout << early << " " << computed << "\n"; }
