// Ptr can tell you what it does
#define PTR_TRACE
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> a = new Note{1};
  Ptr<Note> b = a;
  b = new Note{2};
}

/* Lesson
Watch: The output gains a line for each constructor, assignment and
  destructor.
About: Those members of `Ptr` each call a `TRACE` macro, which does nothing
  unless `PTR_TRACE` is defined before the include. Download this program
  and compile it: it prints the same lines there as here.
Try: Add `Ptr<Note>& c = a;`. Does the trace grow?
Expect: ok
*/
