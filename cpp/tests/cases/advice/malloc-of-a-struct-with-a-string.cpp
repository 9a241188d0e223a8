// expect: uninitialized-read
// says: make the object with `new`
struct P {
  string name;
  int age;
};
P* p = (P*)malloc(sizeof(P));
p->name = "Bob";
free(p);
