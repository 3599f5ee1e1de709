// Headers that come with a compiler or an operating system. A repository often has a file of the same name, as a
// stand-in for platforms that lack one or for a purpose of its own.

const C_AND_POSIX = `aio alloca assert complex cpio ctype dirent dlfcn endian err errno error execinfo fcntl features
  fenv float fmtmsg fnmatch ftw getopt glob grp iconv ifaddrs inttypes iso646 langinfo libgen libintl limits locale malloc
  math memory monetary mqueue netdb nl_types paths poll pthread pwd regex resolv sched search semaphore setjmp signal spawn
  stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string strings syslog tar
  termios tgmath threads time uchar ucontext ulimit unistd utime utmp utmpx wchar wctype wordexp`;
const WINDOWS = 'conio direct intrin io process share tchar windows winsock winsock2 ws2tcpip';
const CPP = `algorithm any array atomic barrier bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes
  climits clocale cmath codecvt compare complex concepts condition_variable coroutine csetjmp csignal cstdarg cstddef
  cstdint cstdio cstdlib cstring ctime cuchar cwchar cwctype deque exception execution expected filesystem format
  forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream iterator latch limits list
  locale map memory memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio regex
  scoped_allocator semaphore set shared_mutex source_location span sstream stack stdexcept stop_token streambuf string
  string_view system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray
  variant vector version`;

export const SYSTEM_HEADERS: ReadonlySet<string> = new Set([
  ...`${C_AND_POSIX} ${WINDOWS}`.split(/\s+/).map((name) => `${name}.h`),
  ...CPP.split(/\s+/),
]);

export const isSystemHeader = (name: string) => SYSTEM_HEADERS.has(name) || /^(sys|arpa|netinet)\/\w+\.h$/.test(name);
