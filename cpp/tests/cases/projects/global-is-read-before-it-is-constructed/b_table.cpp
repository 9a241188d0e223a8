#include <map>
std::map<int, int> table;  // cause
