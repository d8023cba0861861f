/* What MSVC's own runtime would add to a program. The rest comes from Wine's msvcrt.dll and ntdll.dll. */

int main(int argc, char **argv);
int __getmainargs(int *argc, char ***argv, char ***environment, int expand, int *mode);
void exit(int status);
void abort(void);

unsigned long long __security_cookie = 0x2b992ddfa232;

/* Its callers expect it to keep rax. */
__attribute__((naked)) void __security_check_cookie(unsigned long long cookie) {
  __asm__("cmpq __security_cookie(%rip), %rcx\njne abort\nret");
}

void mainCRTStartup(void) {
  int argc, mode = 0;
  char **argv, **environment;
  __getmainargs(&argc, &argv, &environment, 0, &mode);
  exit(main(argc, argv));
}

/* clang has these two only as inline functions of its own headers. */
unsigned char _addcarry_u64(unsigned char carry, unsigned long long a, unsigned long long b, unsigned long long *sum) {
  return __builtin_ia32_addcarryx_u64(carry, a, b, sum);
}

unsigned char _subborrow_u64(unsigned char borrow, unsigned long long a, unsigned long long b, unsigned long long *to) {
  return __builtin_ia32_subborrow_u64(borrow, a, b, to);
}

/* Rust's `core` refers to these, and never unwinds here. */
int _fltused;
void __CxxFrameHandler3(void) { abort(); }
