#include <memory>
struct Widget {
  struct Parts;
  std::unique_ptr<Parts> parts;
  Widget();
};
