/* Runs a Mach-O program on Linux: one that imports nothing, at the addresses that it was linked for. */

#define _GNU_SOURCE
#include "host.h"
#include <stdint.h>
#include <sys/mman.h>

struct header {
  uint32_t magic, cpu, subtype, kind, command_count, command_bytes, flags, unused;
};

/* The start of each load command is the same. */
struct segment {
  uint32_t command, bytes;
  char name[16];
  uint64_t address, memory_bytes, file_offset, file_bytes;
  int32_t most_protection, protection;
};

struct entry_point {
  uint32_t command, bytes;
  uint64_t file_offset;
};

#define SEGMENT 0x19
#define ENTRY_POINT 0x80000028

int main(int argc, char **argv) {
  static const struct host host = {fopen, fread, fwrite, fflush, puts, calloc, free, abort};
  FILE *const file = argc > 1 ? fopen(argv[1], "rb") : NULL;
  struct header header;
  uint64_t base = 0, entry = 0;
  char *command;
  if (!file || fread(&header, sizeof header, 1, file) != 1 || header.magic != 0xfeedfacf) return 2;
  command = malloc(header.command_bytes);
  if (fread(command, header.command_bytes, 1, file) != 1) return 2;
  for (uint32_t i = 0; i < header.command_count; i++, command += ((struct segment *)command)->bytes) {
    const struct segment *const segment = (struct segment *)command;
    if (segment->command == ENTRY_POINT) entry = ((struct entry_point *)command)->file_offset;
    if (segment->command != SEGMENT || segment->protection == 0) continue;
    char *const at = (char *)segment->address;
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
    if (mmap(at, segment->memory_bytes, PROT_READ | PROT_WRITE, flags, -1, 0) != at) return 2;
    if (fseek(file, (long)segment->file_offset, SEEK_SET) != 0) return 2;
    if (fread(at, 1, segment->file_bytes, file) != segment->file_bytes) return 2;
    if (mprotect(at, segment->memory_bytes, segment->protection) != 0) return 2; /* The bits are those of Linux. */
    if (base == 0) base = segment->address;
  }
  return ((int (*)(int, char **, const struct host *))(base + entry))(argc - 1, argv + 1, &host);
}
