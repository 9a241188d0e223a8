// expect: compile-error
template <class T>
class Handle {
  T* address;

 public:
  explicit Handle(T* made) : address(made) {}
  ~Handle() { delete address; }
  T* get() const { return adress; }  // here
};
int main() { Handle<int> handle(new int(1)); }
