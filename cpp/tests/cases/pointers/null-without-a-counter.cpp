// expect: ok
// An empty pointer has no counter. It has an explicit constructor, moves, and `reset`.
#include <utility>

namespace course {
template <typename T>
class shared {
 public:
  using pointer = T*;

  shared() : ptr_(nullptr), count_(nullptr) {}
  explicit shared(pointer p) : ptr_(p), count_(p ? new unsigned(1) : nullptr) {}
  shared(const shared& other) : ptr_(other.ptr_), count_(other.count_) {
    if (count_) ++*count_;
  }
  shared(shared&& other) noexcept : ptr_(other.ptr_), count_(other.count_) {
    other.ptr_ = nullptr;
    other.count_ = nullptr;
  }
  ~shared() {
    reset();
  }
  shared& operator=(const shared& other);
  shared& operator=(shared&& other) noexcept {
    T* p = std::exchange(other.ptr_, nullptr);
    unsigned* count = std::exchange(other.count_, nullptr);
    reset();  // without: move-assign
    ptr_ = p;
    count_ = count;
    return *this;
  }
  void reset(pointer p = nullptr) {
    if (count_ && --*count_ == 0) {
      delete ptr_;
      delete count_;
    }
    ptr_ = p;
    count_ = p ? new unsigned(1) : nullptr;
  }
  void swap(shared& other) {
    std::swap(ptr_, other.ptr_);
    std::swap(count_, other.count_);  // without: swap
  }
  pointer get() const { return ptr_; }
  pointer operator->() const { return ptr_; }
  unsigned use_count() const { return count_ ? *count_ : 0; }

 private:
  T* ptr_;
  unsigned* count_;
};

template <typename T>
shared<T>& shared<T>::operator=(const shared& other) {
  T* p = other.ptr_;
  unsigned* count = other.count_;
  if (count) ++*count;
  reset();
  ptr_ = p;
  count_ = count;
  return *this;
}
}  // namespace course

int main() {
  course::shared<int> a(new int(1)), b;
  b = a;
  a.reset(new int(2));
  a.swap(b);
  b = std::move(a);
}
