#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Student {
  char* name;
  int* grades;
  int taken;
  struct Student* link;
} Student;

typedef struct Roster {
  Student* top;
  Student* bottom;
} Roster;

char* copy_text(const char* text) {
  char* copy = (char*)malloc(strlen(text) + 1);
  strcpy(copy, text);
  return copy;
}

Roster* roster_create(void) {
  Roster* r = (Roster*)malloc(sizeof(Roster));
  r->top = NULL;
  r->bottom = NULL;
  return r;
}

Student* enroll(Roster* r, const char* name) {
  Student* s = (Student*)malloc(sizeof(Student));
  s->name = copy_text(name);
  s->grades = NULL;
  s->taken = 0;
  s->link = NULL;
  if (r->bottom) {
    r->bottom->link = s;
  } else {
    r->top = s;
  }
  r->bottom = s;
  return s;
}

void add_grade(Student* s, int grade) {
  s->grades = (int*)realloc(s->grades, (s->taken + 1) * sizeof(int));
  s->grades[s->taken] = grade;
  s->taken++;
}

void change_name(Student* s, const char* name) {
  free(s->name);
  s->name = copy_text(name);
}

void student_free(Student* s) {
  free(s->name);
  free(s->grades);
  free(s);
}

void graduate_first(Roster* r) {
  Student* s = r->top;
  if (s == NULL) return;
  r->top = s->link;
  if (r->top == NULL) r->bottom = NULL;
  student_free(s);
}

void roster_print(const Roster* r) {
  for (const Student* s = r->top; s != NULL; s = s->link) {
    printf("%s:", s->name);
    for (int g = 0; g < s->taken; g++) {
      printf(" %d", s->grades[g]);
    }
    printf("\n");
  }
}

void roster_free(Roster* r) {
  Student* s = r->top;
  Student* tmp;
  while (s != NULL) {
    tmp = s->link;
    student_free(s);
    s = tmp;
  }
  free(r);
}

int main() {
  Roster* r = roster_create();
  enroll(r, "Ada");
  graduate_first(r);
  graduate_first(r);
  enroll(r, "Ben");
  Student* cy = enroll(r, "Cy");
  add_grade(cy, 80);
  add_grade(cy, 95);
  add_grade(enroll(r, "Di"), 70);
  change_name(cy, "Cyrus");
  graduate_first(r);
  roster_print(r);
  roster_free(r);
  return 0;
}
