#include <cstring>
#include <iostream>

class Text {
  struct Rep {
    char* chars;
    int users;

    Rep(const char* from) : users(1) {
      chars = new char[std::strlen(from) + 1];
      std::strcpy(chars, from);
    }

    ~Rep() { delete[] chars; }
  };

  Rep* rep;

  void join(Rep* shared) {
    rep = shared;
    ++rep->users;
  }

  void leave() {
    if (--rep->users == 0) {
      delete rep;
    }
  }

  void unshare() {
    if (rep->users > 1) {
      Rep* mine = new Rep(rep->chars);
      --rep->users;
      rep = mine;
    }
  }

 public:
  Text(const char* from) : rep(new Rep(from)) {}
  Text(const Text& that) { join(that.rep); }
  ~Text() { leave(); }

  Text& operator=(const Text& that) {
    if (rep != that.rep) {
      leave();
      join(that.rep);
    }
    return *this;
  }

  void set(int where, char letter) {
    unshare();
    rep->chars[where] = letter;
  }

  void append(char letter) {
    unshare();
    int used = std::strlen(rep->chars);
    char* longer = new char[used + 2];
    std::memcpy(longer, rep->chars, used);
    longer[used] = letter;
    longer[used + 1] = 0;
    delete[] rep->chars;
    rep->chars = longer;
  }

  void swap(Text& that) {
    Rep* held = rep;
    rep = that.rep;
    that.rep = held;
  }

  void say() const { std::cout << rep->chars << " x" << rep->users << '\n'; }
};

Text plural(Text noun) {
  noun.append('s');
  return noun;
}

int main() {
  Text pet("cat");
  Text twin = pet;
  twin.say();
  twin.set(0, 'b');
  Text many = plural(twin);
  Text& alias = many;
  many = alias;
  many.append('!');
  pet.swap(many);
  twin = pet;
  pet.say();
  twin.say();
  many.say();
}
