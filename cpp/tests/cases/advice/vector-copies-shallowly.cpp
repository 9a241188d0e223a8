// expect: double-delete
// never: = delete
class Arr {
  int* d;
  int n;

 public:
  Arr(int n) : d(new int[n]()), n(n) {}
  ~Arr() { delete[] d; }
  int size() const { return n; }
};
vector<Arr> v;
v.push_back(Arr(3));
cout << v[0].size();
