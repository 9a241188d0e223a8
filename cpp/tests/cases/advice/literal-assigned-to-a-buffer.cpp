// expect: invalid-delete
// says: strcpy
char* name = new char[20];
name = "Alice";
cout << name;
delete[] name;
