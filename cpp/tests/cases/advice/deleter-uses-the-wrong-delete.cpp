// expect: mismatched-delete
// never: smart pointer
// fixed: delete\[\] numbers
shared_ptr<int> owner(new int[3], [](int* numbers) {
  delete numbers;  // here
});
