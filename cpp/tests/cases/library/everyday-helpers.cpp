// expect: ok
#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<int> all{9, 5, 7, 1}, sorted{1, 3, 5, 7}, part{3, 7};
  auto [low, high] = minmax({4, 2, 8}, greater<>());
  cout << low << high << clamp(5, 9, 7, greater<>()) << is_heap(all.begin(), all.end()) << is_heap(part.begin(), part.end())
       << includes(sorted.begin(), sorted.end(), part.begin(), part.end()) << includes(part.begin(), part.end(), sorted.begin(), sorted.end())
       << *find_first_of(all.begin(), all.end(), part.begin(), part.end()) << reduce(all.begin(), all.end()) << __gcd(12, 18) << '\n';
  char line[] = "Ab c\n";
  line[strcspn(line, "\n")] = 0;
  cout << line << strspn(line, "bA") << strcasecmp(line, "aB C") << (strncasecmp("a", "B", 1) < 0) << (char*)memchr(line, ' ', 4)
       << strtoul("-1", nullptr, 10) << ' ' << atoll("123456789012") << llabs(-4) << strtof("2.5x", nullptr) << '\n';
  int blank = 0, control = 0, graphic = 0;
  for (int c = -1; c < 256; ++c) blank += !!isblank(c), control += !!iscntrl(c), graphic += !!isgraph(c);
  cout << blank << control << graphic << ' ' << DBL_MAX << FLT_MIN << DBL_EPSILON << NAN << HUGE_VAL << powf(2, 3) << floorf(1.5f)
       << numeric_limits<double>::quiet_NaN() << numeric_limits<int>::infinity() << INT16_MAX << std::remove("none") << '\n';
  this_thread::sleep_for(1ms);
  cout << (system("cls") != 0) << '\n';
}
