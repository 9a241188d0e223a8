#pragma once
template <class T>
struct Box {
  int use();
};
