// expect: leak 2
#include "node.h"
Ptr<Node> a = new Node{start};
a->next = new Node{twice(a->value)};
a->next->next = a;
cout << a->next->value << "\n";
