#pragma once
struct Pet {
  Owner* owner;  // here
};
