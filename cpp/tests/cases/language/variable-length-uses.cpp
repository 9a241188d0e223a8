// expect: ok
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
struct Tag {
  static inline int made = 0;
  int id = ++made;
  Tag() {
    if (id == 9) throw id;
    cout << "make " << id << "\n";
  }
  ~Tag() { cout << "end " << id << "\n"; }
};
int total(int n, const int values[n]) { return values[0] + values[n - 1]; }
int corner(int rows[][2], int n) { return rows[n - 1][1]; }
template <class T>
T largest(const T* values, int n) {
  T copy[n];
  std::copy(values, values + n, copy);
  sort(copy, copy + n);
  return copy[n - 1];
}
void mergeSort(int a[], int low, int high) {
  if (low >= high) return;
  int middle = (low + high) / 2, n1 = middle - low + 1, n2 = high - middle;
  mergeSort(a, low, middle);
  mergeSort(a, middle + 1, high);
  int left[n1], right[n2];
  memcpy(left, a + low, sizeof left);
  memcpy(right, a + middle + 1, sizeof(right));
  for (int i = 0, j = 0; low <= high;) a[low++] = j == n2 || (i < n1 && left[i] <= right[j]) ? left[i++] : right[j++];
}
int common(const string& a, const string& b) {
  int table[a.size() + 1][b.length() + 1];
  memset(table, 0, sizeof table);
  for (size_t i = 1; i <= a.size(); ++i)
    for (size_t j = 1; j <= b.size(); ++j)
      table[i][j] = a[i - 1] == b[j - 1] ? table[i - 1][j - 1] + 1 : max(table[i - 1][j], table[i][j - 1]);
  return table[a.size()][b.size()];
}
int main() {
  int n = 3, m = 4;
  int grid[n++][m];
  int k = 0;
  for (auto& row : grid)
    for (int& cell : row) cell = k++;
  m = 9;
  printf("%zu %zu %zu %d %d\n", sizeof grid, sizeof grid[0], sizeof grid / sizeof *grid, grid[2][1], total(4, grid[1]));
  auto row = grid + 2;
  --row;
  printf("%d %d %td %td\n", (*row)[0], row[1][3], row - grid, &grid[1][4] - &grid[0][0]);
  auto at = [&](int i, int j) { return grid[i][j] + int(sizeof grid); };
  int pairs[n][2], mixed[2][n][3];
  pairs[3][1] = mixed[1][3][2] = 7;
  printf("%d %d %zu %zu\n", at(1, 1), corner(pairs, n), sizeof mixed[1], sizeof mixed);
  int numbers[] = {5, 2, 8, 1, 9};
  mergeSort(numbers, 0, 4);
  cout << numbers[1] << largest(numbers, 5) << common("banana", "atana") << endl;
  {
    Tag tags[n - 2][n - 2];
    shared_ptr<Tag> owners[n];
    owners[0] = owners[2] = make_shared<Tag>();
    for (const auto& owner : owners) cout << owner.use_count();
    cout << endl;
  }
  try {
    Tag tags[m];
  } catch (int id) {
    cout << "caught " << id << endl;
  }
  string word = "hello", words[n];
  char text[word.size() + 1];
  strcpy(text, word.c_str());
  words[0] = text;
  words[0] += text;
  words[1] = words[0] + text + string(text);
  stringstream out;
  out << text;
  cout << text << (word == text) << words[1] << word.find(text) << out.str() << largest(words, n) << endl;
  vector<int> neighbours[n];
  neighbours[1].push_back(4);
  vector<int> flat(grid[0], grid[0] + 4);
  bool seen[n];
  fill(seen, seen + n, false);
  cout << neighbours[1][0] << flat[3] << seen[3] << endl;
  for (int length = 1; length < 4; ++length) {
    long grows[length];
    cout << sizeof grows << " ";
  }
}
