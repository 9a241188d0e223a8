// The better known names that the library's headers lack, so that using one is refused and not called a mistake.
#include "syntax/headers/standard_headers.h"

namespace playground::syntax {
namespace {

constexpr Name kAbsentNames =
    "acosh add_cv add_volatile adjacent_difference align align_val_t aligned_alloc aligned_union "
    "allocate_shared_for_overwrite allocator_arg asctime asinh at_quick_exit atanh atoll "
    "atomic_compare_exchange_strong atomic_compare_exchange_weak atomic_exchange atomic_fetch_add "
    "atomic_fetch_add_explicit atomic_fetch_sub atomic_fetch_sub_explicit atomic_is_lock_free atomic_load_explicit "
    "atomic_ref atomic_store_explicit bad_exception basic_ios basic_istream basic_ostream basic_string "
    "basic_string_view basic_stringstream binary_function bind1st bind2nd bind_front bit_and bit_or bit_xor bsearch "
    "char_traits clock clock_t CLOCKS_PER_SEC common_reference compare_three_way copysign cosh ctime "
    "current_exception destroying_delete_t difftime div erf exception_ptr exclusive_scan exp2 filebuf find_end "
    "for_each_n freopen frexp get_new_handler get_time gmtime hexfloat identity in_place_index "
    "in_place_type includes inclusive_scan is_aggregate is_compound is_constant_evaluated is_heap is_invocable_r "
    "is_literal_type is_member_function_pointer is_member_object_pointer is_member_pointer is_nothrow_invocable "
    "is_nothrow_swappable is_partitioned is_permutation is_pod is_sorted_until is_standard_layout is_swappable "
    "is_union is_volatile isblank iscntrl isgraph ldexp lerp llabs llround "
    "localtime log1p logical_not make_exception_ptr make_from_tuple make_integer_sequence make_reverse_iterator "
    "make_signed make_unsigned max_align_t mem_fun memchr midpoint mktime modf nested_exception new_handler not1 "
    "not_fn partial_sort_copy partition_copy pointer_traits posix_memalign prev_permutation "
    "ptr_fun put_time quick_exit recursive_timed_mutex rel_ops remove_all_extents remove_copy remove_copy_if "
    "remove_volatile replace_copy replace_copy_if rethrow_exception rethrow_if_nested rotate_copy search_n "
    "set_new_handler set_symmetric_difference set_terminate shift_left shift_right shuffle signbit sinh stold "
    "strcspn strerror strftime stringbuf strpbrk strspn strtof strtoll strtoul strtoull tanh "
    "tgamma throw_with_nested time time_t timed_mutex timespec to_address to_array to_wstring transform_reduce "
    "tuple_cat u16string u32string u8string unary_function uncaught_exception uncaught_exceptions unique_copy "
    "unordered_multimap unordered_multiset vfprintf vprintf vsnprintf vsprintf wcerr wcin wcout wostream wstring "
    "wstring_view wstringstream";

// Not standard, but GCC or the GNU libraries' headers declare them, and programs written there rely on that.
constexpr Name kSystemNames =
    "__builtin_clz __builtin_ctz __builtin_popcount __builtin_popcountll __gcd "
    "alloca asprintf bzero drand48 lrand48 random srand48 srandom strcasecmp strncasecmp strndup strtok_r";

constexpr Name kAbsentMembers =
    "before binary bucket_size const_pointer copyfmt denorm_min gcount getloc has_infinity imbue is_always_lock_free "
    "is_exact is_specialized key_eq max_exponent max_size min_exponent node_type notify_all notify_one quiet_NaN "
    "radix rdbuf rebind rebind_alloc seekg seekp select_on_container_copy_construction sentry tellg tellp traits_type "
    "try_lock_for try_lock_until value_comp value_compare widen";

}  // namespace

bool isAbsentName(Name name) {
  const bool isShorthand = name.ends_with("_t") || name.ends_with("_v");
  return name.starts_with("pthread_") || isAmong(name, kAbsentNames) || isAmong(name, kSystemNames) ||
         (isShorthand && isAmong(name.substr(0, name.size() - 2), kAbsentNames));
}

bool isAbsentMember(Name name) { return isAmong(name, kAbsentMembers); }

}  // namespace playground::syntax
