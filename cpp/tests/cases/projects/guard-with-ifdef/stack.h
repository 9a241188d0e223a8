#ifdef STACK_H
#define STACK_H
struct Stack {};
#endif
