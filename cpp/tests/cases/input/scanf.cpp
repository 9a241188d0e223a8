// expect: ok
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct Student {
  char name[20];
  int roll;
  float marks;
};
void scan(const char* text) {
  int a = -1, b = -1;
  double x = -1;
  char word[16] = "?", c = '?';
  unsigned u = 0;
  printf("%d ", sscanf(text, "%d %d", &a, &b));
  printf("%d ", sscanf(text, "%lf%c", &x, &c));
  printf("%d ", sscanf(text, "%*d,%3s", word));
  printf("%d ", sscanf(text, "%x%%", &u));
  printf("%d %d %g %c %s %u | ", a, b, x, c, word, u);
  printf("%d ", sscanf(text, "%2i%[^.]", &a, word));
  printf("%d ", sscanf(text, " %[a-c0-3]", word));
  printf("%d %s\n", a, word);
}
int main() {
  const char* texts[] = {"1 2", "", " ", "x", "12,abcdef", "-7.5e1z", "1f%", "no", "-INF.", "nan!", "010 9", "-", "1e"};
  for (const char* text : texts) scan(text);
  Student* s = (Student*)malloc(sizeof(Student));
  printf("%d\n", scanf("%s %d %f", s->name, &s->roll, &s->marks));
  printf("%s %d %.1f\n", s->name, s->roll, s->marks);
  scanf(" %[^\n]", &s->name);
  puts(s->name);
  free(s);
  long long big;
  short little;
  char answer;
  scanf("%lld%hd %c", &big, &little, &answer);
  printf("%lld %d %c\n", big, little, answer);
  int n = 5;
  printf("%d %d\n", scanf("%d", &n), n);
  for (int c; (c = getchar()) != '\n' && c != EOF;) putchar(c);
  fflush(stdin);
  ungetc(getc(stdin), stdin);
  char line[6];
  while (fgets(line, sizeof line, stdin)) printf("<%s>", line);
  printf("%d %d %d\n", feof(stdin), scanf("%d", &n), getchar());
}
