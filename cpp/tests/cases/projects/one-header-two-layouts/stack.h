struct Stack {  // here
  Item top;
  int count;
  int size();
};
