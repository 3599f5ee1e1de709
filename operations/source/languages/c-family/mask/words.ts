const setOf = (words: string) => new Set(words.split(/\s+/));

/** They may stand anywhere among the words of a declaration. */
export const SPECIFIERS = setOf(`static extern inline const volatile register restrict typedef virtual explicit friend
  mutable constexpr consteval constinit thread_local typename _Noreturn _Atomic _Thread_local __restrict __restrict__
  __inline __inline__ __forceinline __extension__ __thread`);

export const BUILT_IN_TYPES = setOf('void char short int long float double signed unsigned bool auto _Bool');
export const TAGS = setOf('struct union enum class');

/** They start something other than the declaration of a variable or a function. */
export const OPENERS = setOf(`template namespace using static_assert public private protected concept
  if else for while do switch case default break continue return goto try catch throw co_return co_yield`);

/** They are no name of a type, a variable or a macro. */
export const OTHER_KEYWORDS = setOf(`new delete sizeof alignof co_await requires noexcept override final asm __asm
  __asm__ and or not xor bitand bitor compl not_eq and_eq or_eq xor_eq __try __except __finally __leave`);

export const AFTER_PARAMETERS = /^(const|volatile|noexcept|override|final|&)$/;

/** By custom a macro is in capitals, or has a name that only the compiler and the system may use. */
export const looksLikeMacro = (word: string) => /^([A-Z][A-Z\d_]{2,}$|[A-Z][A-Za-z]*_[A-Z\d_]{3,}$|_[_A-Z])/.test(word);
