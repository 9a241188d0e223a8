// expect: ok
#include <fstream>
#include <iostream>
#include <sstream>
using namespace std;
int main() {
  cout << sizeof(istringstream) << " " << sizeof(ostringstream) << " " << sizeof(stringstream) << "\n";
  cout << sizeof(ifstream) << " " << sizeof(ofstream) << " " << sizeof(fstream) << "\n";
}
