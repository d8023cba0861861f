/** Which of a user's names C can take as they are. */

const words = (list: string) => new Set(list.trim().split(/\s+/));

/** The keywords of C and C++, and the macros that their compilers define under ordinary names. */
export const takenInC = words(`
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
  co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default defined
  delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int linux long
  main mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
  reinterpret_cast requires restrict return short signed size_t sizeof static static_assert static_cast struct switch
  template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unix unsigned using
  virtual void volatile wchar_t while xor xor_eq NULL`);

/** Further macros with no underscore: of the C library, of windows.h, and of compilers for other targets. */
const macros = words(`
  I complex errno imaginary noreturn stderr stdin stdout IN cdecl far hyper interface near pascal small
  i386 mc68000 mips pixel powerpc sparc sun vector`);

/**
 * Macros and types are endless, and so go by their shape: nearly all have an underscore or start with three capitals.
 * The names that a header defines have an underscore too. The operations' own `carry_out` and the like are none of those.
 */
export function isFreeInC(name: string): boolean {
  return /^(?!([A-Z]\d*){3})[A-Za-z][A-Za-z\d]*(_out)?$/.test(name) && !takenInC.has(name) && !macros.has(name);
}
