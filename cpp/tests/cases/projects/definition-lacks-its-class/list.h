#pragma once
struct List {
  int size();
};
