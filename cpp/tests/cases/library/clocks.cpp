// expect: ok
#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <thread>
#include <unistd.h>
using namespace std;
using namespace std::chrono;
int main() {
  auto start = high_resolution_clock::now();
  steady_clock::time_point deadline = steady_clock::now() + 20ms;
  while (steady_clock::now() < deadline) continue;
  this_thread::sleep_for(milliseconds(30));
  usleep(1000);
  duration<double, milli> taken = high_resolution_clock::now() - start;
  cout << (taken.count() >= 50) << (duration_cast<seconds>(taken).count() < 60) << (taken > 1us) << ' ';
  clock_t ticks = clock();
  while (double(clock() - ticks) / CLOCKS_PER_SEC < 0.01) continue;
  cout << (difftime(time(NULL), system_clock::to_time_t(start)) < 60) << '\n';

  const auto lap = 1min + 30s - 250ms;
  seconds total = 2h;
  total += minutes(3);
  cout << lap.count() << ' ' << duration<double>(lap).count() << ' ' << total / lap << ' ' << (total % 1h).count() << ' '
       << (2 * lap / 3).count() << ' ' << (lap * 0.5).count() << ' ' << (60s == 1min) << (1s != 1ms) << (1.5s).count() << '\n';

  for (time_t moment : {0L, 951782400L, 1709251199L, 1735732800L, -86401L, 4107542400L}) {
    tm* parts = gmtime(&moment);
    char text[80];
    strftime(text, sizeof text, "%F %T %A %B %j %I%p %y %D %% ", parts);
    cout << text << put_time(parts, "%d/%m/%Y %R ") << asctime(parts);
  }
  tm due = {};
  due.tm_year = 124, due.tm_mon = 13, due.tm_mday = 31;
  time_t when = mktime(&due);
  cout << due.tm_mon << due.tm_mday << due.tm_wday << ' ' << localtime(&when)->tm_year << ' ' << ctime(&when);
}
