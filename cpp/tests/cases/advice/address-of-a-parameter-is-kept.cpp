// expect: dangling
// fixed: View\(Model& model\)
struct Model {
  int value = 0;
};
struct View {
  Model* shown;
  View(Model model) : shown(&model) {}  // cause
};
int main() {
  Model model;
  View view(model);
  return view.shown->value;
}
