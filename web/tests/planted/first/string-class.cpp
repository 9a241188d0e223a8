#include <cstring>
#include <iostream>
using namespace std;

class MyString {
  char* text;
  int length;

 public:
  MyString(const char* s) {
    length = strlen(s);
    text = new char[length + 1];
    strcpy(text, s);
  }

  MyString(const MyString& other) {
    length = other.length;
    text = new char[length + 1];
    strcpy(text, other.text);
  }

  ~MyString() { delete[] text; }

  MyString& operator=(const MyString& other) {
    if (this != &other) {
      delete[] text;
      length = other.length;
      text = new char[length + 1];
      strcpy(text, other.text);
    }
    return *this;
  }

  MyString& operator=(MyString&& other) {
    delete[] text;
    text = other.text;
    length = other.length;
    other.text = nullptr;
    return *this;
  }

  MyString& operator+=(const MyString& other) {
    char* joined = new char[length + other.length + 1];
    strcpy(joined, text);
    strcat(joined, other.text);
    delete[] text;
    text = joined;
    length += other.length;
    return *this;
  }

  MyString substring(int start, int count) const {
    char* buffer = new char[count + 1];
    for (int i = 0; i < count; i++) {
      buffer[i] = text[start + i];
    }
    buffer[count] = '\0';
    MyString result(buffer);
    delete[] buffer;
    return result;
  }

  void reverse() {
    for (int i = 0; i < length / 2; i++) {
      char c = text[i];
      text[i] = text[length - 1 - i];
      text[length - 1 - i] = c;
    }
  }

  const char* c_str() const { return text; }
  int size() const { return length; }
};

void show(const MyString& s) { cout << s.c_str() << " (" << s.size() << ")" << endl; }

int main() {
  MyString greeting("Hello");
  MyString copy = greeting;
  copy += ", world";
  show(copy);
  MyString word("?");
  word = copy.substring(7, 5);
  word.reverse();
  show(word);
  greeting = copy;
  MyString& same = greeting;
  greeting = same;
  greeting += word;
  greeting += greeting;
  show(greeting);
  show(copy);
}
