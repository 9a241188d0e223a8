// expect: ok
#include "java_lang.h"
using namespace java::lang;
String greet(String name);
int main() {
  Object object = greet(__rt::literal("Ada"));
  String text = __rt::java_cast<String>(object);
  __rt::Ptr<__rt::Array<String>> words = new __rt::Array<String>(2);
  __rt::checkStore(words, text);
  (*words)[0] = text;
  Class type = words->__vptr->getClass(words);
  std::cout << text << " " << text->__vptr->length(text) << " " << type->__vptr->getName(type) << " " << (*words)[1] << "\n";
  try {
    __rt::checkNotNull((*words)[1]);
  } catch (const NullPointerException&) {
    std::cout << object->__vptr->equals(object, text) << "\n";
  }
}
