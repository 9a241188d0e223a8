// expect: mismatched-delete
// says: freed as a whole
int* a = new int[3]{1, 2, 3};
for (int i = 0; i < 3; i++) delete &a[i];
