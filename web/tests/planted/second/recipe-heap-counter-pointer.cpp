#include <iostream>
#include <string>
using namespace std;

struct Recipe {
  string dish;
  int minutes;
  Recipe(string d, int m) : dish(d), minutes(m) { cout << "wrote " << dish << endl; }
  ~Recipe() { cout << "tore up " << dish << endl; }
};

template <class T>
class CountedPtr {
 public:
  CountedPtr();
  explicit CountedPtr(T* raw);
  CountedPtr(const CountedPtr<T>& orig);
  ~CountedPtr();
  CountedPtr<T>& operator=(const CountedPtr<T>& orig);
  T& operator*() const { return *target; }
  T* operator->() const { return target; }
  bool isNull() const { return target == NULL; }
  int owners() const { return tally == NULL ? 0 : *tally; }
  void letGo();

 private:
  T* target;
  int* tally;
};

template <class T>
CountedPtr<T>::CountedPtr() {
  target = NULL;
  tally = NULL;
}

template <class T>
CountedPtr<T>::CountedPtr(T* raw) {
  target = raw;
  tally = new int(1);
}

template <class T>
CountedPtr<T>::CountedPtr(const CountedPtr<T>& orig) {
  target = orig.target;
  tally = orig.tally;
  if (tally != NULL) {
    (*tally)++;
  }
}

template <class T>
CountedPtr<T>::~CountedPtr() {
  letGo();
}

template <class T>
CountedPtr<T>& CountedPtr<T>::operator=(const CountedPtr<T>& orig) {
  if (this != &orig) {
    letGo();
    target = orig.target;
    tally = orig.tally;
    if (tally != NULL) {
      (*tally)++;
    }
  }
  return *this;
}

template <class T>
void CountedPtr<T>::letGo() {
  if (tally != NULL) {
    (*tally)--;
    if (*tally == 0) {
      delete target;
      delete tally;
    }
  }
  target = NULL;
  tally = NULL;
}

void cook(CountedPtr<Recipe> card) {
  if (card.isNull()) {
    cout << "eating out" << endl;
    return;
  }
  cout << card->dish << ", " << card->minutes << " min, " << card.owners() << " owners" << endl;
}

CountedPtr<Recipe> quicker(CountedPtr<Recipe> a, CountedPtr<Recipe> b) {
  if (a->minutes <= b->minutes) {
    return a;
  }
  return b;
}

int main() {
  CountedPtr<Recipe> chili(new Recipe("chili", 50));
  CountedPtr<Recipe> menu[4];
  menu[0] = chili;
  menu[1] = CountedPtr<Recipe>(new Recipe("omelet", 10));
  menu[2] = quicker(menu[0], menu[1]);
  for (int day = 0; day < 4; day++) {
    cook(menu[day]);
  }
  {
    CountedPtr<Recipe> borrowed = chili;
    (*borrowed).minutes += 15;
    cook(borrowed);
  }
  chili.letGo();
  int favorite = 0;
  menu[0] = menu[favorite];
  cook(menu[0]);
  menu[0] = menu[2];
  menu[1] = menu[3];
  cout << "omelet owners: " << menu[0].owners() << endl;
  cout << "chili owners: " << chili.owners() << endl;
  return 0;
}
