// expect: ok
#include "device.h"
int main() {
  Scanner alone;
  Fax* fax = new Combo;
  std::printf("%s %ld\n", fax->kind(), dynamic_cast<Scanner*>(fax)->dots);
  delete fax;
}
