// expect: invalid-delete
// says: copy the elements
int a[3] = {1, 2, 3};
int* b = new int[3];
b = a;
cout << b[2];
delete[] b;
