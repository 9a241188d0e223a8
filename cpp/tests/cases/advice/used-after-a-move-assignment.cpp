// expect: null-dereference
// says: `n` was moved from
unique_ptr<int> head;
auto n = make_unique<int>(1);
head = move(n);
cout << *n;
