#include "widget.h"
struct Widget::Parts {};
Widget::Widget() : parts(new Parts) {}
