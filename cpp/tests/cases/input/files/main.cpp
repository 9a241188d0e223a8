// expect: ok
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <sstream>
#include <vector>
using namespace std;
struct Record {
  char name[10];
  int mark;
};
string contents(const string& path) {
  ifstream in(path);
  return string((istreambuf_iterator<char>(in)), istreambuf_iterator<char>());
}
ifstream opened(const char* path) { return ifstream(path); }
void report(ostream& out) { out << setw(4) << 7 << '|' << 2.5 << endl; }
int main() {
  ifstream in;
  in.open("./data/people.csv", ios::in);
  for (string line; getline(in, line);) {
    stringstream fields(line);
    for (string field; getline(fields, field, ',');) cout << '[' << field << ']';
  }
  cout << in.eof() << in.tellg();
  in.clear();
  in.seekg(0, ios::end);
  cout << ' ' << in.tellg() << ' ';
  in.seekg(-6, in.cur);
  cout << in.rdbuf();
  in.open("data/people.csv");
  cout << in.fail();
  in.close();
  cout << in.is_open() << '\n';

  ofstream out("log.txt");
  out << "unflushed";
  cout << contents("log.txt").size();
  report(out);
  cout << contents("log.txt");
  out.close();
  out << "lost";
  cout << out.rdstate();
  ofstream("log.txt", ios::app) << "more\n";
  fstream both("log.txt", ios::in | ios::out);
  both.seekp(2);
  both << "FL";
  string word;
  both >> word;
  both.close();
  cout << word << ' ' << contents("log.txt");

  fstream binary("records.dat", ios::in | ios::out | ios::binary | ios::trunc);
  for (int i = 0; i < 3; ++i) {
    Record r;
    strcpy(r.name, "abc" + i);
    r.mark = i * 10;
    binary.write((char*)&r, sizeof r);
  }
  binary.seekg(sizeof(Record));
  for (Record r; binary.read(reinterpret_cast<char*>(&r), sizeof r);) cout << r.name << r.mark << ' ';
  cout << binary.gcount() << rename("log.txt", "old.txt") << remove("records.dat") << remove("log.txt") << '\n';

  unique_ptr<istream> source = make_unique<ifstream>("old.txt");
  ostringstream captured;
  streambuf* screen = cout.rdbuf(captured.rdbuf());
  cout << source->rdbuf();
  cout.rdbuf(screen);
  vector<ifstream> several;
  for (int i = 0; i < 3; ++i) several.push_back(opened("old.txt"));
  several[0] >> word;
  cout << captured.str().size() << word << '\n';
  try {
    in.exceptions(ifstream::failbit | ifstream::badbit);
  } catch (const ifstream::failure& e) {
    cout << e.what() << '\n';
  }

  FILE* file = fopen("c.txt", "w");
  fprintf(file, "%d %s\n", 12, "pears");
  fputs("last", file);
  fclose(file);
  file = fopen("c.txt", "a+");
  int count;
  char name[10];
  while (fscanf(file, "%d %9s", &count, name) == 2) printf("%d %s ", count, name);
  printf("%ld %d ", ftell(file), feof(file));
  fputc('!', file);
  rewind(file);
  while (!feof(file)) printf("%zu", fread(name, 2, 3, file));
  fclose(file);
  cout << contents("c.txt") << '\n';
}
