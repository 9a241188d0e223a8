struct Node {  // here
  int value;
};
