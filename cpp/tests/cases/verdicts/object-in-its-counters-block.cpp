// expect: ok
#include <atomic>
#include <iostream>

struct Header {
  std::atomic<int> owners{1};
};

template <class T>
class Packed {
  Header* header;
  T* object;

 public:
  explicit Packed(T* object) : header(new Header), object(object) {}
  explicit Packed(T value) {
    char* room = new char[sizeof(Header) + sizeof(T)];
    header = new (room) Header;
    object = new (room + sizeof(Header)) T(value);
  }
  Packed(const Packed& other) : header(other.header), object(other.object) { std::atomic_fetch_add(&header->owners, 1); }
  ~Packed() {
    if (header->owners.fetch_sub(1) != 1) return;
    if (reinterpret_cast<char*>(object) == reinterpret_cast<char*>(header + 1)) {
      delete[] reinterpret_cast<char*>(header);
    } else {
      delete header;
      delete object;
    }
  }
  T& operator*() const { return *object; }
  int owners() const { return std::atomic_load(&header->owners); }
};

int main() {
  Packed<char> apart(new char);
  Packed<char> letter('a');
  Packed<char> same = letter;
  std::cout << *same << same.owners() << "\n";
}
