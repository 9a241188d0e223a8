#include "ptr.h"
#include "java_lang.h"
java::lang::String greet(java::lang::String name) { return new java::lang::__String("Hello, " + name->data); }
