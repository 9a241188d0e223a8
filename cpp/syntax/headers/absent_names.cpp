// What libstdc++ has and the library lacks, so that to use it is refused and not called a mistake. A test holds these
// lists to the real headers. A `*` stands for any text.
#include "syntax/headers/library_index.h"
#include "syntax/headers/standard_headers.h"

namespace playground::syntax {
namespace {

// Each also stands for its forms that end in `_t` and `_v`.
constexpr Name kAbsentNames =
    "*_byname *_comparable *_comparable_with *_distribution *_engine *_order_fallback *_searcher *regex_iterator "
    "*regex_token_iterator *sub_match add_cv add_volatile adjacent_difference align_val aligned_alloc aligned_union "
    "allocate_shared_for_overwrite allocator_arg as_bytes as_writable_bytes assignable_from assume_aligned "
    "at_quick_exit atomic_* atto auto_ptr_ref bad_exception basic_*buf basic_*stream basic_common_reference basic_ios "
    "basic_regex basic_string* bidirectional_iterator binary_function binary_negate bind1st bind2nd bind_front "
    "binder1st binder2nd bit_and bit_ceil bit_floor bit_not bit_or bit_xor bsearch btowc c16rtomb c32rtomb c8rtomb "
    "centi chars_format cmatch cmp_* codecvt codecvt_* collate common_comparison_category common_iterator "
    "common_reference common_reference_with common_with compare_three_way compare_three_way_result complex_literals "
    "const_mem_fun* constructible_from consume_header contiguous_iterator contiguous_iterator_tag copy_constructible "
    "copyable coroutine_traits count*_one count*_zero counted_iterator ctype_base current_exception cv_status deca "
    "deci declare_no_pointers declare_reachable default_initializable default_sentinel denorm_* destroying_delete "
    "destructible disable_sized_sentinel_for dynamic_extent emit_on_flush endian equivalence_relation error_category "
    "error_condition exa exception_ptr exclusive_scan fe*env fe*except fe*exceptflag femto fenv ferror fexcept "
    "fgetpos fgetwc fgetws file_clock filebuf find_end float_denorm_style float_round_style flush_emit for_each_n "
    "forward_iterator fpclassify fpos fputwc fputws freopen from_chars_result fsetpos future_category future_errc "
    "future_error future_status fwide fwprintf fwscanf generate_header generic_category get_id get_money "
    "get_new_handler get_pointer_safety get_temporary_buffer get_terminate get_time get_unexpected getwc getwchar "
    "giga gslice gslice_array has_facet has_unique_object_representations hecto hexfloat hh_mm_ss imaxabs imaxdiv "
    "in_range inclusive_scan incrementable incrementable_traits indirect* input_iterator input_or_output_iterator "
    "io_errc iostream_category is_aggregate is_bind_expression is_compound is_constant_evaluated is_error_code_enum "
    "is_error_condition_enum is_heap_until is_invocable_r is_literal_type is_member_* is_nothrow_* is_partitioned "
    "is_permutation is_placeholder is_pod is_sorted_until is_standard_layout is_swappable is_swappable_with is_union "
    "is_volatile isgreater isgreaterequal isless islessequal islessgreater isnormal isunordered iswal* iswblank iswc* "
    "iswdigit iswgraph iswlower iswp* iswspace iswupper iswxdigit iter_*reference iter_difference iter_value "
    "kill_dependency knuth_b lconv ldiv lerp lexicographical_compare_three_way little_endian lldiv localeconv "
    "logical_not make_error_code make_error_condition make_exception_ptr make_from_tuple make_integer_sequence "
    "make_obj_using_allocator make_reverse_iterator make_signed make_unsigned mask_array match_results max_align "
    "mblen mbr* mbsinit mbsrtowcs mbstate mbstowcs mbtowc mega mem_fun* mergeable messages_base money_base money_get "
    "money_put moneypunct move_constructible move_sentinel nested_exception new_handler noemit_on_flush "
    "noop_coroutine* nostopstate not1 not2 not_fn notify_all_at_thread_exit num_get num_put numpunct output_iterator "
    "partial_order partial_sort_copy partition_copy permutable peta pico pointer_safety pointer_to_binary_function "
    "pointer_to_unary_function pointer_traits prev_permutation projected ptr_fun put_money putwc putwchar quick_exit "
    "random_access_iterator rank ranlux* ratio_* raw_storage_iterator recursive_timed_mutex regex_constants "
    "regex_error regex_traits regular_invocable rel_ops remove_all_extents remove_copy remove_copy_if remove_volatile "
    "replace_copy replace_copy_if rethrow_exception rethrow_if_nested return_temporary_buffer rotate_copy rotl rotr "
    "round_indeterminate round_to* search_n seed_seq semiregular sentinel_for set_new_handler "
    "set_symmetric_difference set_terminate set_unexpected shift_left shift_right signbit signed_integral "
    "sized_sentinel_for slice_array sortable stold stop_callback strcoll strerror strict_weak_order stringbuf "
    "strong_order strpbrk strto* strxfrm swappable swappable_with swprintf swscanf syncbuf system_category tera "
    "terminate_handler throw_with_nested time_base time_get time_put timed_mutex timespec timespec_get tmpfile tmpnam "
    "to_address to_array to_chars_result to_wstring totally_ordered totally_ordered_with towctrans transform_*_scan "
    "transform_reduce try_lock tuple_cat u16str* u32str* u8str* unary_function unary_negate uncaught_exception "
    "uncaught_exceptions undeclare_no_pointers undeclare_reachable unexpected_handler ungetwc "
    "uniform_random_bit_generator uninitialized_construct_using_allocator unique_copy unordered_multimap "
    "unordered_multiset unreachable_sentinel unsigned_integral unwrap_ref* uses_allocator* utc_clock v*printf v*scanf "
    "w*buf w*stream wbuffer_convert wcerr wcin wclog wcmatch wcout wcrtomb wcs* wctob wctomb wctrans wctype "
    "weak_order weakly_incrementable wint wios wmem* wregex wscanf wsmatch wstreampos wstring wstring_view "
    "year_month_day";

// Each also stands for its forms that end in `f` and `l`.
constexpr Name kAbsentMath =
    "acosh asinh assoc_l* atanh beta cbrt comp_ellint_* copysign cosh cyl_* ellint_* erf erfc exp2 expint expm1 fdim "
    "fma fmax fmin frexp hermite hypot ilogb laguerre ldexp legendre lgamma llrint llround log1p log2 logb lrint "
    "lround modf nan nearbyint nextafter nexttoward remainder remquo riemann_zeta rint round scalbln scalbn sinh "
    "sph_* tanh tgamma trunc";

// Also likely names for a variable of the program's own.
constexpr Name kEverydayNames =
    "align any arg barrier beta complex conj ctype day div format future identity imag latch locale messages midpoint "
    "month months movable norm numbers polar predicate proj promise raise rank real regular relation remainder sample "
    "signal slice span thread unexpected views weeks year years";

constexpr Name kAbsentFromC =
    "ATOMIC_* DBL_* EDOM EINVAL ENOENT ERANGE FE_* FLT_* FOPEN_MAX FP_* INT*_C INT*_MAX INT*_MIN LC_* LDBL_* "
    "LONG_LONG_M* M_LN* M_LOG* M_PI_* M_SQRT* PRId* PRIi* PRIu* PRIx* PTRDIFF_M* SCHAR_M* SCNd* SCNu* UINT*_C "
    "UINT*_MAX WEOF div_t double_t float_t";

// Not standard, but GCC or the GNU libraries' headers declare them, and programs written there rely on that.
constexpr Name kSystemNames =
    "__builtin_* alloca asprintf bzero drand48 lrand48 pthread_* random srand48 srandom strndup strtok_r";

// By class.
constexpr auto kAbsentMembers = std::to_array<std::pair<Name, Name>>({
    {"*",
     "*_type *pointer *reference basic_* before entropy get_allocator is_always_equal max_size native_handle "
     "propagate_on_* rebind* select_on_container_copy_construction tm_gmtoff tm_zone try_lock_*"},
    {"*map *set priority_queue", "bucket_size key_eq max_bucket_count *local_iterator value_comp value_compare"},
    {"*_iterator", "equal iterator iterator_concept"},
    {"string_view", "swap"},
    {"ios_base *stream",
     "*_event copyfmt event event_callback getloc imbue ios_base iword narrow pword readsome register_callback sentry "
     "view "
     "xalloc"},
    {"streambuf", "close getloc in_avail is_open open pub* sgetn snextc sputbackc str sungetc"},
    {"numeric_limits",
     "*_NaN *_exponent *_exponent10 denorm_min has_* is_* max_digits10 radix round_* tinyness_before traps"},
    {"char_traits", "*"},
    {"atomic*", "is_always_lock_free notify_all notify_one wait"},
    {"*_distribution time_point", "lambda max min param period rep reset"},
    {"mt19937* minstd_rand*", "*_bits *_engine *_mask *_size *multiplier increment modulus tempering_*"},
});

bool matchesAny(Name name, Name patterns) {
  bool matches = false;
  forEachWord(patterns, [&](Name pattern) {
    const std::size_t gap = pattern.find('*');
    matches = matches || (gap == Name::npos ? name == pattern
                                            : name.starts_with(pattern.substr(0, gap)) &&
                                                  name.substr(gap).ends_with(pattern.substr(gap + 1)));
  });
  return matches;
}

}  // namespace

bool isAbsentName(Name name, bool mayBeVariable) {
  if (isAmong(name, kEverydayNames)) return !mayBeVariable;
  const Name trait = name.ends_with("_t") || name.ends_with("_v") ? name.substr(0, name.size() - 2) : name;
  const Name function = name.ends_with('f') || name.ends_with('l') ? name.substr(0, name.size() - 1) : name;
  const bool isListed = matchesAny(trait, kAbsentNames) || matchesAny(name, kAbsentMath) ||
                        matchesAny(function, kAbsentMath) || matchesAny(name, kAbsentFromC) ||
                        matchesAny(name, kSystemNames) || isOfAbsentHeader(name);
  return isListed && findLibraryName(name) == nullptr;
}

bool isAbsentMember(Name record, Name name) {
  return std::ranges::any_of(kAbsentMembers, [&](const auto& group) {
    return matchesAny(record, group.first) && matchesAny(name, group.second);
  });
}

}  // namespace playground::syntax
