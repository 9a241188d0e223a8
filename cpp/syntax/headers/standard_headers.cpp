#include "syntax/headers/standard_headers.h"

#include "library/headers.h"
#include "source/diagnostic.h"
#include "source/say.h"
#include "syntax/lexer.h"

namespace playground::syntax {
namespace {

constexpr auto kAbsentHeaders = std::to_array<AbsentHeader>({
    {"thread", "threads", "thread jthread", "memory __sleeping tuple"},
    {"future", "threads", "future shared_future promise async packaged_task launch", "memory mutex functional"},
    {"condition_variable", "threads", "condition_variable condition_variable_any", "memory mutex"},
    {"shared_mutex", "threads", "shared_mutex shared_timed_mutex shared_lock", "mutex"},
    {"semaphore", "threads", "counting_semaphore binary_semaphore", ""},
    {"latch", "threads", "latch", ""},
    {"barrier", "threads", "barrier", ""},
    {"stop_token", "threads", "stop_token stop_source", ""},
    {"pthread.h", "threads", "pthread_t pthread_create pthread_join pthread_mutex_t pthread_self", ""},
    {"filesystem", "", "filesystem", "string"},
    {"unistd.h", "calls to the operating system", "fork getpid read write close pipe", "__unistd"},
    {"fcntl.h", "calls to the operating system", "open creat fcntl", ""},
    {"csignal", "signals", "signal raise sig_atomic_t", ""},
    {"csetjmp", "", "setjmp longjmp jmp_buf", ""},
    {"cstdarg", "reading the arguments behind C's `...`", "va_list va_start va_arg va_end", ""},
    {"regex", "regular expressions", "regex smatch regex_match regex_search regex_replace", "string vector memory map"},
    {"coroutine", "coroutines", "coroutine_handle suspend_always suspend_never", ""},
    {"concepts", "concepts", "integral floating_point same_as derived_from convertible_to invocable", "type_traits"},
    {"ranges", "ranges", "ranges views", ""},
    {"format", "", "format format_to vformat formatter", "string"},
    {"print", "", "print println", "string"},
    {"memory_resource", "", "pmr", "memory vector"},
    {"any", "", "any any_cast make_any bad_any_cast", "utility"},
    {"span", "", "span", "array"},
    {"bitset", "", "bitset", "string"},
    {"forward_list", "", "forward_list", "utility"},
    {"numbers", "", "numbers", ""},
    {"complex", "", "complex", "cmath sstream"},
    {"valarray", "", "valarray", "cmath"},
    {"bit", "", "bit_cast popcount bit_width has_single_bit", ""},
    {"charconv", "", "from_chars to_chars", ""},
    {"locale", "locales", "locale use_facet", "string cctype clocale"},
    {"cwchar", "wide characters", "wcslen wprintf", ""},
    {"cerrno", "", "errno", ""},
    {"cinttypes", "", "PRId64 PRIu64 PRIx64 PRIuPTR PRIxPTR", "cstdint"},
    {"system_error", "", "system_error error_code errc", "stdexcept"},
    {"source_location", "", "source_location", ""},
    {"typeindex", "", "type_index", "typeinfo"},
    {"execution", "threads", "execution", ""},
    {"syncstream", "threads", "osyncstream", "sstream"},
    {"cxxabi.h", "demangling", "abi", ""},
    {"malloc.h", "", "malloc_usable_size mallinfo", "cstdlib"},
    {"memory.h", "", "", "cstring"},
    {"strings.h", "", "bzero", "cstring"},
    {"sys/types.h", "", "pid_t off_t", "cstddef"},
    {"sys/time.h", "", "gettimeofday timeval", "ctime"},
    {"sys/stat.h", "calls to the operating system", "stat mkdir", ""},
    {"sys/mman.h", "calls to the operating system", "mmap munmap", ""},
    {"codecvt", "wide characters", "wstring_convert codecvt_utf8", ""},
    {"cwctype", "wide characters", "towupper towlower", ""},
    {"cfenv", "", "fesetround fegetround", ""},
    {"scoped_allocator", "", "scoped_allocator_adaptor", "memory"},
    {"cstdbool", "", "", ""},
    {"ciso646", "", "", ""},
    {"version", "", "", ""},
});

bool spellsHeader(Name written, Name header) {
  if (written == header) return true;
  return written.ends_with(".h") && header.starts_with('c') &&
         written.substr(0, written.size() - 2) == header.substr(1);
}

}  // namespace

std::optional<FileId> findLibraryHeader(Name name) {
  const auto headers = libraryHeaders();
  const auto found = std::ranges::find_if(headers, [=](const auto& header) { return spellsHeader(name, header.name); });
  if (found == headers.end()) return std::nullopt;
  return libraryFileId(static_cast<std::size_t>(found - headers.begin()));
}

const Stretches& libraryStretches(FileId file) {
  static std::vector<std::pair<Tokens, Stretches>> cache(libraryHeaders().size());
  const std::size_t index = libraryHeaderIndex(file);
  auto& [tokens, stretches] = cache[index];
  if (tokens.empty()) {
    tokens = lex(libraryHeaders()[index].text, file);
    stretches = splitAtDirectives(tokens);
  }
  return stretches;
}

bool isRuntimeHeader(Name name) { return name.ends_with(".h"); }
bool isInternalHeader(Name name) { return name.starts_with("__"); }
std::string includedAs(Name header) { return say(isRuntimeHeader(header) ? "\"{}\"" : "<{}>", header); }

const AbsentHeader* findAbsentHeader(Name name) {
  for (const AbsentHeader& header : kAbsentHeaders) {
    if (spellsHeader(name, header.name)) return &header;
  }
  return nullptr;
}

bool isOfAbsentHeader(Name name) {
  return std::ranges::any_of(kAbsentHeaders, [&](const AbsentHeader& header) {
    const bool isOfCpp20 = !header.name.ends_with(".h") && header.name != "print";
    return isOfCpp20 && isAmong(name, header.names);
  });
}

void refuseIfAbsent(Name name, Span span, bool isInStd, const std::vector<const AbsentHeader*>& included) {
  for (const AbsentHeader& header : kAbsentHeaders) {
    if (!isInStd && std::ranges::find(included, &header) == included.end()) continue;
    if (!isAmong(name, header.names)) continue;
    const std::string culprit = quoted(name) + " from `<" + std::string(header.name) + ">`";
    refuse(span, header.feature.empty() ? culprit : std::string(header.feature) + " (" + culprit + ")");
  }
}

}  // namespace playground::syntax
