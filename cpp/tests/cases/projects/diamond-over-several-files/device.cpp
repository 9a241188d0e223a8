#include "device.h"
Device::Device(int id) : id(id) {}
Device::~Device() { std::printf("~%s %d\n", kind(), id); }
const char* Device::kind() const { return "device"; }
Scanner::Scanner() : Device(1) { std::printf("%s %d\n", kind(), id); }
const char* Scanner::kind() const { return "scanner"; }
Fax::Fax() : Device(2) {}
Fax::~Fax() { std::printf("~fax %d, a %s\n", id, kind()); }
