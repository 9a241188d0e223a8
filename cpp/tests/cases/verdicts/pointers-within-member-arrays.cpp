// expect: ok
// never: outside
#include <cstdio>
#include <cstdlib>
#include <cstring>

struct Record {
  char name[4];
  int first[2];
  int second[2];
  int grid[2][2];
  int count;
};
struct Packet {
  int size;
  int data[1];
};

int main() {
  Record record{"abc", {1, 2}, {3, 4}, {{5, 6}, {7, 8}}, 9};
  int* start = record.first;
  int* end = &start[2];
  int* cells = record.grid[0];
  int* count = &record.count;
  const char* bytes = (const char*)&record;
  std::printf("%d %d %d %d %d\n", end[-1], record.second[0], cells[3], count[0], bytes[4]);
  std::strncpy(record.name, "wxyz", 4);
  std::snprintf(record.name, sizeof record.name, "%d", 123456);
  std::puts(record.name);
  std::memset(record.name, 0, sizeof record);

  Packet* packet = (Packet*)std::malloc(sizeof(Packet) + 3 * sizeof(int));
  int* data = packet->data;
  data[3] = 1;
  std::free(packet);
}
