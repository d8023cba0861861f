/* Gives entry.rs the file of questions, writes its answers to another, and prints the letter of its implementation. */

#include <stdint.h>
#include <stdio.h>

uint64_t *self_test_memory(void);
size_t self_test_run(void);
uint32_t self_test_implementation(void);

int main(int argc, char **argv) {
  char letter[2] = {0, 0};
  size_t count;
  FILE *questions = argc == 3 ? fopen(argv[1], "rb") : NULL;
  FILE *answers = questions ? fopen(argv[2], "wb") : NULL;
  if (answers == NULL || fread(self_test_memory(), 8, 1 << 18, questions) == 0) return 2;
  count = self_test_run();
  if (fwrite(self_test_memory(), 8, count, answers) != count || fflush(answers) != 0) return 2;
  letter[0] = (char)self_test_implementation();
  return fputs(letter, stdout) < 0;
}
