// expect: ok
// One field leads to a block with the object and both counts. A second parameter says how to delete.
template <class T>
struct Delete {
  void operator()(T* object) const { delete object; }
};

template <class T>
struct Cell {
  T* object;
  int owners;
  int watchers;
};

template <class T, class Deleter = Delete<T>>
class Owner {
 public:
  class WeakRef {
    Cell<T>* cell;

   public:
    explicit WeakRef(Cell<T>* cell) : cell(cell) {
      cell->watchers++;
    }
    WeakRef(const WeakRef&) = delete;
    WeakRef& operator=(const WeakRef&) = delete;
    ~WeakRef() {
      if (--cell->watchers == 0 && cell->owners == 0) delete cell;
    }
    bool isExpired() const { return cell->owners == 0; }
    Owner promote() const {
      Owner owner;
      if (isExpired()) return owner;  // without: weak promote
      leave(owner.cell);
      owner.cell = cell;
      cell->owners++;
      return owner;
    }
  };

  explicit Owner(T* object = nullptr) : cell(new Cell<T>{object, 1, 0}) {}
  Owner(const Owner& that) : cell(that.cell) {
    cell->owners++;
  }
  Owner& operator=(const Owner& that) {
    Cell<T>* old = cell;
    cell = that.cell;
    cell->owners++;
    leave(old);
    return *this;
  }
  ~Owner() {
    leave(cell);
  }
  WeakRef watch() const { return WeakRef(cell); }
  T* operator->() const { return cell->object; }

 private:
  static void leave(Cell<T>* cell) {
    if (--cell->owners > 0) return;
    cell->watchers++;
    Deleter()(cell->object);
    if (--cell->watchers == 0) delete cell;
  }
  Cell<T>* cell;
};

int main() {
  Owner<int> a(new int(1));
  Owner<int>::WeakRef w = a.watch();
  Owner<int> b = w.promote();
  a = Owner<int>(new int(2));
}
