// expect: ok
// A handler takes a public base, or a pointer to one, wherever in the object that base lies.
#include <iostream>

struct First {
  int one = 1;
};
struct Second {
  int two = 2;
};
struct Both : First, Second {};
struct Secretly : private Second {};

template <typename Thrown>
void classify(Thrown thrown) {
  try {
    throw thrown;
  } catch (const Second& second) {
    std::cout << "Second " << second.two << "\n";
  } catch (Second* second) {
    std::cout << "Second* " << (second ? second->two : 0) << "\n";
  } catch (char*) {
    std::cout << "char*\n";
  } catch (const void*) {
    std::cout << "const void*\n";
  } catch (long) {
    std::cout << "long\n";
  } catch (...) {
    std::cout << "other\n";
  }
}

int main() {
  Both both;
  char text[] = "text";
  classify(both);
  classify(&both);
  classify(static_cast<Both*>(nullptr));
  classify(static_cast<const Both*>(&both));
  classify(Secretly());
  classify(text);
  classify("literal");
  classify(1);
  classify(1L);
}
