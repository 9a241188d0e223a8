// expect: leak 2
// says: make `Page::book` a `weak_ptr`
// The link to weaken is the one that leads back to what the program holds, whatever it is called or when it was made.
#include <memory>

struct Page;
struct Book {
  std::shared_ptr<Page> preview;
};
struct Page {
  std::shared_ptr<Book> book;
};

void addPreview(const std::shared_ptr<Book>& book) {
  auto page = std::make_shared<Page>();
  page->book = book;
  book->preview = page;
}

int main() {
  auto book = std::make_shared<Book>();
  addPreview(book);
}
