// Four things change a count
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

void read(Ptr<Note> parameter) {}

int main() {
  Ptr<Note> a = new Note{1};  //> Declare: start at 1.
  {
    Ptr<Note> b = a;  //> Copy: add 1.
  }  //> Destroy: take 1 off.
  read(a);  //> A parameter: copy, then destroy.
  a = new Note{2};  //> Assign, from a temporary `Ptr`.
}

/* Lesson
Watch: Step by operation: each change of a count is a step of its own.
About: A count changes when a `Ptr` is made from an address, copied,
  destroyed or assigned to. Some of these you never see in the text. A
  parameter is a copy, and the last line makes a temporary `Ptr`, assigns
  from it, and destroys it at the semicolon.
Try: Replace `read(a)` with `read(new Note{3})`. When is that `Note`
  deleted?
Expect: ok
*/
