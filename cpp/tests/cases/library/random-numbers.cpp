// expect: ok
#include <algorithm>
#include <climits>
#include <iomanip>
#include <iostream>
#include <random>
using namespace std;
template <class Engine>
void draw(Engine engine) {
  cout << engine() << ' ' << Engine::min() << ' ' << engine.max() << ' ';
  engine.discard(700);
  cout << engine() << '\n';
  uniform_int_distribution<> die(1, 6), any, whole(INT_MIN, INT_MAX), most(-5, 2000000000);
  uniform_int_distribution<long long> wide(-3, 1LL << 62);
  uniform_int_distribution<size_t> all;
  uniform_real_distribution<double> real(-1.0, 2.5);
  uniform_real_distribution<float> single;
  bernoulli_distribution coin(0.3);
  normal_distribution<> height{170, 10};
  normal_distribution<float> noise;
  exponential_distribution<> gap(2);
  for (int i = 0; i < 5; ++i) {
    cout << die(engine) << ' ' << any(engine) << ' ' << whole(engine) << ' ' << most(engine) << ' ' << wide(engine) << ' '
         << all(engine) << ' ' << setprecision(17) << real(engine) << ' ' << single(engine) << ' ' << coin(engine) << ' '
         << setprecision(12) << height(engine) << ' ' << gap(engine) << ' ' << setprecision(5) << noise(engine) << '\n';
  }
  for (int size : {0, 1, 2, 7, 10}) {
    vector<int> deck(size);
    iota(deck.begin(), deck.end(), 0);
    shuffle(deck.begin(), deck.end(), engine);
    for (int card : deck) cout << card;
    cout << ' ';
  }
  engine.seed(0);
  cout << engine() << ' ' << die(engine, decltype(die)::param_type(10, 20)) << '\n';
}
int main() {
  draw(mt19937());
  draw(mt19937(-42));
  draw(mt19937_64(2024));
  draw(default_random_engine());
  draw(minstd_rand(99));
  random_device device;
  mt19937 seeded{device()};
  int row[] = {1, 2, 3};
  shuffle(row, row + 3, default_random_engine(5));
  cout << row[0] << (uniform_int_distribution(1, 6)(seeded) <= 6) << (device() != device()) << '\n';
}
