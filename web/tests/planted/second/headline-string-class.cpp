#include <cstring>
#include <iostream>
using namespace std;

class Text {
 private:
  char* chars;
  int len;

 public:
  Text(const char* s = "");
  Text(const Text& t);
  ~Text();
  Text& operator=(const Text& t);
  Text& operator+=(const Text& t);
  Text operator+(const Text& t) const;
  bool operator==(const Text& t) const { return strcmp(chars, t.chars) == 0; }
  char& operator[](int i) { return chars[i]; }
  int length() const { return len; }
  Text slice(int start, int count) const;
  void cut(int start, int count);
  friend ostream& operator<<(ostream& out, const Text& t);
};

Text::Text(const char* s) {
  len = strlen(s);
  chars = new char[len + 1];
  strcpy(chars, s);
}

Text::Text(const Text& t) {
  len = t.len;
  chars = new char[len + 1];
  strcpy(chars, t.chars);
}

Text::~Text() { delete[] chars; }

Text& Text::operator=(const Text& t) {
  if (this == &t) {
    return *this;
  }
  delete[] chars;
  len = t.len;
  chars = new char[len + 1];
  strcpy(chars, t.chars);
  return *this;
}

Text& Text::operator+=(const Text& t) {
  char* joined = new char[len + t.len + 1];
  strcpy(joined, chars);
  strcat(joined, t.chars);
  delete[] chars;
  chars = joined;
  len += t.len;
  return *this;
}

Text Text::operator+(const Text& t) const {
  Text answer(*this);
  answer += t;
  return answer;
}

Text Text::slice(int start, int count) const {
  char* buffer = new char[count + 1];
  for (int i = 0; i < count; i++) {
    buffer[i] = chars[start + i];
  }
  buffer[count] = '\0';
  Text piece(buffer);
  delete[] buffer;
  return piece;
}

void Text::cut(int start, int count) {
  for (int i = start; i + count <= len; i++) {
    chars[i] = chars[i + count];
  }
  len -= count;
}

ostream& operator<<(ostream& out, const Text& t) {
  out << t.chars;
  return out;
}

int main() {
  Text subject("Local goat");
  Text headline = subject + " wins big prize";
  headline += " again";
  cout << headline << " (" << headline.length() << ")" << endl;

  Text draft = headline;
  draft.cut(0, 6);
  draft[0] = 'G';
  draft.cut(10, 4);
  draft.cut(draft.length() - 6, 6);
  cout << draft << " (" << draft.length() << ")" << endl;

  Text printed;
  printed = draft;
  Text& same = printed;
  printed = same;
  if (printed == draft) {
    cout << "Approved: " << printed << endl;
  }

  subject = headline.slice(6, 4);
  subject += subject;
  cout << subject << endl;
  cout << headline << endl;
  return 0;
}
