#include <iostream>
#include <string>
using namespace std;

template <typename T>
class SharedPtr {
  T* ptr;
  int* count;

  void release() {
    if (count == nullptr) return;
    (*count)--;
    if (*count == 0) {
      delete ptr;
      delete count;
    }
    ptr = nullptr;
    count = nullptr;
  }

 public:
  SharedPtr() : ptr(nullptr), count(nullptr) {}

  explicit SharedPtr(T* p) {
    ptr = p;
    count = new int(1);
  }

  SharedPtr(const SharedPtr& other) {
    ptr = other.ptr;
    count = other.count;
    if (count != nullptr) (*count)++;
  }

  SharedPtr(SharedPtr&& other) {
    ptr = other.ptr;
    count = other.count;
    other.ptr = nullptr;
    other.count = nullptr;
  }

  ~SharedPtr() { release(); }

  SharedPtr& operator=(const SharedPtr& other) {
    if (this == &other) return *this;
    release();
    ptr = other.ptr;
    count = other.count;
    if (count != nullptr) (*count)++;
    return *this;
  }

  SharedPtr& operator=(SharedPtr&& other) {
    release();
    ptr = other.ptr;
    count = other.count;
    other.ptr = nullptr;
    other.count = nullptr;
    return *this;
  }

  void reset(T* p) {
    release();
    ptr = p;
    count = new int(1);
  }

  T* operator->() const { return ptr; }
  int useCount() const { return count != nullptr ? *count : 0; }
};

struct Book {
  string title;
  Book(const string& t) : title(t) {}
  ~Book() { cout << title << " is gone" << endl; }
};

void lend(SharedPtr<Book> book) { cout << book->title << " has " << book.useCount() << " readers" << endl; }

int main() {
  SharedPtr<Book> a(new Book("Atlas"));
  SharedPtr<Book> b(new Book("Bestiary"));
  lend(a);
  SharedPtr<Book>& same = b;
  b = same;
  lend(b);
  b = a;
  a.reset(new Book("Cookbook"));
  lend(b);
  SharedPtr<Book> c = std::move(a);
  lend(c);
  b = std::move(c);
  lend(b);
  SharedPtr<Book> none;
  SharedPtr<Book> alsoNone = none;
  b = alsoNone;
  cout << a.useCount() << b.useCount() << c.useCount() << endl;
}
