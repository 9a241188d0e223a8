// expect: mismatched-delete
// never: What to do
struct Shape {
  virtual ~Shape() {}
};
Shape** s = new Shape*[2];
s[0] = new Shape;
s[1] = new Shape;
for (int i = 0; i < 2; i++) delete s;
delete[] s;
