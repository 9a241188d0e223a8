// expect: invalid-delete
// says: assign through the pointer
int x = 1;
int* p = new int;
p = &x;
delete p;
