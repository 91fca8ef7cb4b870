/*
 * Java's arithmetic, raw memory and the arena, for translated code.
 *
 * Sums and products that may overflow are done unsigned, where C wraps as Java does. GCC and Clang
 * both keep the bits when a value returns to a signed type, and shift signed values arithmetically.
 */
#ifndef PREFIX_RUNTIME_H_INCLUDED
#define PREFIX_RUNTIME_H_INCLUDED

#include "prefix.h"

/* Settings for a build whose compiler's flags are out of reach, as in the Arduino IDE. */
#ifdef __has_include
#if __has_include("prefix_config.h")
#include "prefix_config.h"
#endif
#endif

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This library needs a little-endian processor."
#endif

#define PREFIX_NO_INLINE __attribute__((noinline))
#define PREFIX_WORD_ALIGNED __attribute__((aligned(4)))

#if !defined(__clang__) && defined(__OPTIMIZE__)
#define PREFIX_COLD __attribute__((optimize("Os")))
#else
#define PREFIX_COLD
#endif

/*
 * Where flash lies behind a small cache, the hottest functions run from RAM, in a section that the
 * SDK copies there. Define PREFIX_CODE_IN_FLASH as 1 to keep the RAM. A host with a collector links
 * every function, and needs its heap.
 */
#if (defined(PREFIX_CODE_IN_FLASH) && PREFIX_CODE_IN_FLASH) || defined(PREFIX_COLLECTED)
#undef PREFIX_RAM_SECTION
#elif defined(PREFIX_RAM_SECTION)
#elif defined(PICO_RP2040) || defined(PICO_RP2350) || defined(ARDUINO_ARCH_RP2040)
#define PREFIX_RAM_SECTION ".time_critical"
#elif defined(ESP_PLATFORM) && (defined(__XTENSA_WINDOWED_ABI__) || defined(__riscv))
#define PREFIX_RAM_SECTION ".iram1"
#define PREFIX_RAM_TABLE_SECTION ".dram1"
#endif

#ifndef PREFIX_RAM_TABLE_SECTION
#define PREFIX_RAM_TABLE_SECTION PREFIX_RAM_SECTION
#endif

/* A section for each function, so that the linker can still drop those that are not used. */
#ifdef PREFIX_RAM_SECTION
#define PREFIX_QUOTED(number) #number
#define PREFIX_IN_SECTION(name, number) __attribute__((section(name "." PREFIX_QUOTED(number))))
#define PREFIX_IN_RAM PREFIX_IN_SECTION(PREFIX_RAM_SECTION, __COUNTER__)
#define PREFIX_TABLE_IN_RAM PREFIX_IN_SECTION(PREFIX_RAM_TABLE_SECTION, __COUNTER__)
#else
#define PREFIX_TABLE_IN_RAM
#define PREFIX_IN_RAM
#endif

#if defined(__clang__) || __GNUC__ >= 7
#define PREFIX_FALL_THROUGH __attribute__((fallthrough))
#else
#define PREFIX_FALL_THROUGH (void)0
#endif

/* An object's view as one of its interfaces is a member of it, and the object is the view's owner.
 */
#ifndef PREFIX_COLLECTED
#define PREFIX_FINISH_VIEW(object, member) (void)0
#define PREFIX_VIEW(object, member) (&(object)->member)
#define PREFIX_OWNER(view, type, member) ((type *)(void *)((char *)(view)-offsetof(type, member)))
#else
/*
 * A host with a garbage collector supplies prefix_allocate, prefix_new_array,
 * prefix_division_by_zero and prefix_detach_view. The collector may see only pointers to the start
 * of a block, so each view is copied to a block of its own. The last member of the copy points to
 * the object, and that of the original to the copy.
 */
void prefix_detach_view(void *view, size_t size, void *object);
#define PREFIX_CONTEXT(view) (((void **)(void *)((view) + 1))[-1])
#define PREFIX_FINISH_VIEW(object, member) \
  prefix_detach_view(&(object)->member, sizeof(object)->member, object)
#define PREFIX_VIEW(object, member) PREFIX_CONTEXT(&(object)->member)
#define PREFIX_OWNER(view, type, member) ((type *)PREFIX_CONTEXT(view))
#endif

/* An element of a covariant array as a pointer to another part of its object. */
PREFIX_INLINE void *prefix_moved(void *pointer, uintptr_t bytes) {
  return pointer == NULL ? NULL : (void *)((uintptr_t)pointer + bytes);
}

/* Thumb-1, as on a Cortex-M0+, has no long multiply. */
#if defined(__thumb__) && !defined(__thumb2__)
#define PREFIX_SHORT_MULTIPLY 1
#else
#define PREFIX_SHORT_MULTIPLY 0
#endif

/* ---- The arena ------------------------------------------------------------------------------ */

/* Sizes are multiples of 8. A negative length or an overflow gives SIZE_MAX, which never fits. */
PREFIX_INLINE size_t prefix_bytes_of(size_t size) { return (size + 7) & ~(size_t)7; }
PREFIX_INLINE size_t prefix_bytes_plus(size_t a, size_t b) { return a + b < a ? SIZE_MAX : a + b; }
size_t prefix_bytes_of_array(int32_t length, size_t element_size);
size_t prefix_bytes_of_rows(int32_t rows, int32_t columns, size_t element_size);

/* Whether so many more bytes fit. If not, they are counted as needed. */
bool prefix_arena_has(prefix_arena *arena, size_t bytes);

/* Zeroed memory, or NULL. */
void *prefix_allocate(prefix_arena *arena, size_t size);
void *prefix_new_array(prefix_arena *arena, int32_t length, size_t element_size);
void *prefix_new_rows(prefix_arena *arena, int32_t rows, int32_t columns, size_t element_size);

/* ---- Raw memory ----------------------------------------------------------------------------- */

typedef int8_t __attribute__((may_alias)) prefix_any_s8;
typedef int16_t __attribute__((may_alias)) prefix_any_s16;
typedef uint16_t __attribute__((may_alias)) prefix_any_u16;
typedef int32_t __attribute__((may_alias)) prefix_any_s32;
typedef int32_t __attribute__((may_alias, aligned(2))) prefix_any_pair;

/* An address is the pointer itself where that fits 32 bits, and otherwise an offset. */
#if UINTPTR_MAX == UINT32_MAX
#define PREFIX_ADDRESS(bytes, offset) ((int32_t)((uintptr_t)(bytes) + (uint32_t)(offset)))
#define PREFIX_AT(type, bytes, address) (*((void)(bytes), (type *)(uintptr_t)(address)))
#else
#define PREFIX_ADDRESS(bytes, offset) ((void)(bytes), (offset))
#define PREFIX_AT(type, bytes, address) (*(type *)((bytes) + (address)))
#endif

PREFIX_INLINE int32_t prefix_raw_address(const uint8_t *bytes, int32_t offset) {
  return PREFIX_ADDRESS(bytes, offset);
}
PREFIX_INLINE bool prefix_raw_is_aligned(const uint8_t *bytes) {
  return ((uintptr_t)bytes & 3) == 0;
}
PREFIX_INLINE int32_t prefix_raw_u8(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const uint8_t, bytes, address);
}
PREFIX_INLINE const char *prefix_raw_text(const uint8_t *bytes, int32_t address) {
  return &PREFIX_AT(const char, bytes, address);
}
PREFIX_INLINE int32_t prefix_raw_s8(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const prefix_any_s8, bytes, address);
}
PREFIX_INLINE int32_t prefix_raw_u16(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const prefix_any_u16, bytes, address);
}
PREFIX_INLINE int32_t prefix_raw_s16(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const prefix_any_s16, bytes, address);
}
PREFIX_INLINE int32_t prefix_raw_s32(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const prefix_any_s32, bytes, address);
}
PREFIX_INLINE int32_t prefix_raw_pair(const uint8_t *bytes, int32_t address) {
  return PREFIX_AT(const prefix_any_pair, bytes, address);
}
PREFIX_INLINE void prefix_raw_put8(uint8_t *bytes, int32_t address, int32_t value) {
  PREFIX_AT(uint8_t, bytes, address) = (uint8_t)value;
}
PREFIX_INLINE void prefix_raw_put16(uint8_t *bytes, int32_t address, int32_t value) {
  PREFIX_AT(prefix_any_u16, bytes, address) = (uint16_t)value;
}
PREFIX_INLINE void prefix_raw_put32(uint8_t *bytes, int32_t address, int32_t value) {
  PREFIX_AT(prefix_any_s32, bytes, address) = value;
}
PREFIX_INLINE void prefix_raw_put_pair(uint8_t *bytes, int32_t address, int32_t value) {
  PREFIX_AT(prefix_any_pair, bytes, address) = value;
}
PREFIX_INLINE int32_t prefix_raw_put128(uint8_t *bytes, int32_t address, int32_t first,
                                        int32_t second, int32_t third, int32_t fourth) {
#ifdef __arm__
  /* GCC seldom finds this instruction, whose registers must be in order. */
  register int32_t a __asm__("r2") = first, b __asm__("r3") = second;
  register int32_t c __asm__("r4") = third, d __asm__("r5") = fourth;
  __asm__ volatile("stmia %0!, {r2-r5}"
                   : "+l"(address)
                   : "r"(a), "r"(b), "r"(c), "r"(d), "X"(bytes)
                   : "memory");
  return address;
#else
  prefix_raw_put32(bytes, address, first);
  prefix_raw_put32(bytes, address + 4u, second);
  prefix_raw_put32(bytes, address + 8u, third);
  prefix_raw_put32(bytes, address + 12u, fourth);
  return address + 16u;
#endif
}

/* System.arraycopy. */
void prefix_array_copy(const void *source, int32_t from, void *target, int32_t to, int32_t length,
                       size_t element_size);

/* ---- Arithmetic that each core does in its own way ------------------------------------------ */

PREFIX_INLINE int32_t prefix_core_settle(int32_t value) {
  __asm__ volatile("" : "+r"(value));
  return value;
}

PREFIX_INLINE int32_t prefix_core_keep_high(int32_t value) {
#if defined(__thumb__) && !defined(__thumb2__) && !defined(PREFIX_NO_HIGH_REGISTERS)
  __asm__ volatile("" : "+h"(value));
#endif
  return value;
}

PREFIX_INLINE bool prefix_core_has_divide(void) {
#if (defined(__arm__) && !defined(__ARM_FEATURE_IDIV)) || \
    (defined(__riscv) && !defined(__riscv_div)) || defined(ESP8266)
  return false;
#else
  return true;
#endif
}

PREFIX_INLINE bool prefix_core_has_rotate(void) {
#if defined(__thumb2__) || defined(__riscv_zbb)
  return true;
#else
  return false;
#endif
}

PREFIX_INLINE bool prefix_core_has_many_registers(void) {
#if defined(__arm__) || defined(__XTENSA__)
  return false;
#else
  return true;
#endif
}

PREFIX_INLINE bool prefix_core_has_unaligned(void) {
#if defined(__arm__) && defined(__ARM_FEATURE_UNALIGNED)
  return true;
#else
  return false;
#endif
}

PREFIX_INLINE int32_t prefix_core_multiply_high(int32_t a, int32_t b) {
#if PREFIX_SHORT_MULTIPLY
  /* Four products of halves. No sum overflows. */
  int32_t a_low = a & 0xFFFF, a_high = a >> 16, b_low = b & 0xFFFF, b_high = b >> 16;
  int32_t first = a_high * b_low + (int32_t)(((uint32_t)a_low * (uint32_t)b_low) >> 16);
  int32_t second = a_low * b_high + (first & 0xFFFF);
  return a_high * b_high + (first >> 16) + (second >> 16);
#else
#if defined(__riscv_mul) && __riscv_xlen == 32
  /* Where a factor is used twice, GCC widens it once and then needs three multiplications. */
  if (!__builtin_constant_p(a) && !__builtin_constant_p(b)) {
    int32_t product;
    __asm__("mulh %0, %1, %2" : "=r"(product) : "r"(a), "r"(b));
    return product;
  }
#endif
  return (int32_t)(((int64_t)a * b) >> 32);
#endif
}

PREFIX_INLINE int32_t prefix_core_multiply_q16(int32_t wide, int32_t narrow) {
#if PREFIX_SHORT_MULTIPLY
  return (wide >> 16) * narrow + (((wide & 0xFFFF) * narrow) >> 16);
#else
#ifdef __ARM_FEATURE_DSP
  if (!(__builtin_constant_p(wide) && __builtin_constant_p(narrow))) {
    int32_t product;
    __asm__("smulwb %0, %1, %2" : "=r"(product) : "r"(wide), "r"((int16_t)narrow));
    return product;
  }
#endif
  /* The high word of one product, which saves joining two. */
  return prefix_core_multiply_high(wide, (int32_t)((uint32_t)narrow << 16));
#endif
}

#if PREFIX_SHORT_MULTIPLY
int64_t prefix_core_multiply_long(int32_t a, int32_t b);
#else
PREFIX_INLINE int64_t prefix_core_multiply_long(int32_t a, int32_t b) { return (int64_t)a * b; }
#endif

PREFIX_INLINE int32_t prefix_core_divide(int32_t dividend, int32_t divisor) {
  return dividend / divisor;
}

PREFIX_INLINE int32_t prefix_core_high_halves(int32_t lower, int32_t upper) {
#ifdef __ARM_FEATURE_DSP
  if (!(__builtin_constant_p(lower) && __builtin_constant_p(upper))) {
    int32_t both;
    __asm__("pkhtb %0, %1, %2, asr #16" : "=r"(both) : "r"(upper), "r"(lower));
    return both;
  }
#endif
  return ((uint32_t)lower >> 16) | ((uint32_t)upper & 0xFFFF0000u);
}

PREFIX_INLINE int32_t prefix_core_swap_byte_pairs(int32_t value) {
#if defined(__arm__) && __ARM_ARCH >= 6
  if (!__builtin_constant_p(value)) {
    __asm__("rev16 %0, %1" : "=l"(value) : "l"(value));
    return value;
  }
#endif
  return (((uint32_t)value & 0x00FF00FF) << 8) | (((uint32_t)value >> 8) & 0x00FF00FF);
}

/* ---- int ------------------------------------------------------------------------------------ */

/* Whether a divisor is 0 or -1, for which C's division is not Java's. */
#define PREFIX_IS_AWKWARD(type, divisor) __builtin_expect((type)(divisor) + 1 <= 1, 0)

/* The quotient for a divisor of 0 or -1. */
int32_t prefix_int_divide_awkward(int32_t a, int32_t b);

PREFIX_INLINE int32_t prefix_int_divide(int32_t a, int32_t b) {
  return PREFIX_IS_AWKWARD(uint32_t, b) ? prefix_int_divide_awkward(a, b) : a / b;
}
PREFIX_INLINE int32_t prefix_int_remainder(int32_t a, int32_t b) {
  return PREFIX_IS_AWKWARD(uint32_t, b) ? prefix_int_divide_awkward(0, b) : a % b;
}
PREFIX_INLINE int32_t prefix_int_divide_unsigned(uint32_t a, uint32_t b) {
  return b == 0 ? prefix_int_divide_awkward(0, 0) : (int32_t)(a / b);
}
PREFIX_INLINE int32_t prefix_int_remainder_unsigned(uint32_t a, uint32_t b) {
  return b == 0 ? prefix_int_divide_awkward(0, 0) : (int32_t)(a % b);
}
PREFIX_INLINE int32_t prefix_int_floor_mod(int32_t a, int32_t b) {
  int32_t rest = prefix_int_remainder(a, b);
  return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
}
PREFIX_INLINE int32_t prefix_int_floor_div(int32_t a, int32_t b) {
  int32_t quotient = prefix_int_divide(a, b);
  return quotient - ((a ^ b) < 0 && (uint32_t)quotient * (uint32_t)b != (uint32_t)a);
}
PREFIX_INLINE int32_t prefix_int_min(int32_t a, int32_t b) { return a < b ? a : b; }
PREFIX_INLINE int32_t prefix_int_max(int32_t a, int32_t b) { return a > b ? a : b; }
PREFIX_INLINE int32_t prefix_int_abs(int32_t a) { return a < 0 ? (int32_t) - (uint32_t)a : a; }
PREFIX_INLINE int32_t prefix_int_signum(int32_t a) { return (a > 0) - (a < 0); }
PREFIX_INLINE int32_t prefix_int_compare(int32_t a, int32_t b) { return a < b ? -1 : a != b; }
PREFIX_INLINE int32_t prefix_int_compare_unsigned(uint32_t a, uint32_t b) {
  return a < b ? -1 : a != b;
}
PREFIX_INLINE int32_t prefix_int_number_of_leading_zeros(uint32_t a) {
  return a == 0 ? 32 : __builtin_clz(a);
}
PREFIX_INLINE int32_t prefix_int_number_of_trailing_zeros(uint32_t a) {
  return a == 0 ? 32 : __builtin_ctz(a);
}
PREFIX_INLINE int32_t prefix_int_bit_count(uint32_t a) { return __builtin_popcount(a); }
PREFIX_INLINE int32_t prefix_int_highest_one_bit(uint32_t a) {
  return a == 0 ? 0 : 0x80000000u >> __builtin_clz(a);
}
PREFIX_INLINE int32_t prefix_int_lowest_one_bit(uint32_t a) { return a & -a; }
PREFIX_INLINE int32_t prefix_int_rotate_left(uint32_t a, uint32_t count) {
  return (a << (count & 31)) | (a >> (-count & 31));
}
PREFIX_INLINE int32_t prefix_int_rotate_right(uint32_t a, uint32_t count) {
  return prefix_int_rotate_left(a, -count);
}
PREFIX_INLINE int32_t prefix_int_reverse_bytes(uint32_t a) { return __builtin_bswap32(a); }
PREFIX_INLINE int64_t prefix_int_to_unsigned_long(uint32_t a) { return a; }
PREFIX_INLINE int32_t prefix_short_to_unsigned_int(int16_t a) { return (uint16_t)a; }
PREFIX_INLINE int16_t prefix_short_reverse_bytes(int16_t a) { return __builtin_bswap16(a); }
PREFIX_INLINE int32_t prefix_byte_to_unsigned_int(int8_t a) { return (uint8_t)a; }

/* ---- long ----------------------------------------------------------------------------------- */

int64_t prefix_long_divide(int64_t a, int64_t b);
int64_t prefix_long_remainder(int64_t a, int64_t b);
int64_t prefix_long_floor_div(int64_t a, int64_t b);
int64_t prefix_long_floor_mod(int64_t a, int64_t b);

PREFIX_INLINE int64_t prefix_long_divide_unsigned(uint64_t a, uint64_t b) {
  return b == 0 ? prefix_int_divide_awkward(0, 0) : (int64_t)(a / b);
}
PREFIX_INLINE int64_t prefix_long_remainder_unsigned(uint64_t a, uint64_t b) {
  return b == 0 ? prefix_int_divide_awkward(0, 0) : (int64_t)(a % b);
}
PREFIX_INLINE int64_t prefix_long_min(int64_t a, int64_t b) { return a < b ? a : b; }
PREFIX_INLINE int64_t prefix_long_max(int64_t a, int64_t b) { return a > b ? a : b; }
PREFIX_INLINE int64_t prefix_long_abs(int64_t a) { return a < 0 ? (int64_t) - (uint64_t)a : a; }
PREFIX_INLINE int32_t prefix_long_signum(int64_t a) { return (a > 0) - (a < 0); }
PREFIX_INLINE int32_t prefix_long_compare(int64_t a, int64_t b) { return a < b ? -1 : a != b; }
PREFIX_INLINE int32_t prefix_long_compare_unsigned(uint64_t a, uint64_t b) {
  return a < b ? -1 : a != b;
}
PREFIX_INLINE int32_t prefix_long_number_of_leading_zeros(uint64_t a) {
  return a == 0 ? 64 : __builtin_clzll(a);
}
PREFIX_INLINE int32_t prefix_long_number_of_trailing_zeros(uint64_t a) {
  return a == 0 ? 64 : __builtin_ctzll(a);
}
PREFIX_INLINE int32_t prefix_long_bit_count(uint64_t a) { return __builtin_popcountll(a); }
PREFIX_INLINE int64_t prefix_long_highest_one_bit(uint64_t a) {
  return a == 0 ? 0 : UINT64_C(0x8000000000000000) >> __builtin_clzll(a);
}
PREFIX_INLINE int64_t prefix_long_lowest_one_bit(uint64_t a) { return a & -a; }
PREFIX_INLINE int64_t prefix_long_rotate_left(uint64_t a, uint32_t count) {
  return (a << (count & 63)) | (a >> (-count & 63));
}
PREFIX_INLINE int64_t prefix_long_rotate_right(uint64_t a, uint32_t count) {
  return prefix_long_rotate_left(a, -count);
}
PREFIX_INLINE int64_t prefix_long_reverse_bytes(uint64_t a) { return __builtin_bswap64(a); }

/* ---- Strings, which are UTF-8 and end in a zero --------------------------------------------- */

/* Lengths and indices are Java's, which count UTF-16 units. */
int32_t prefix_string_length(const char *text) __attribute__((pure));
uint16_t prefix_string_char_at(const char *text, int32_t index) __attribute__((pure));
bool prefix_string_equals(const char *text, const char *other) __attribute__((pure));

PREFIX_INLINE bool prefix_string_is_empty(const char *text) { return text[0] == 0; }

/* Positions count bytes. What is not UTF-8 reads as U+FFFD. */
int32_t prefix_text_at(const char *text, int32_t position) __attribute__((pure));
int32_t prefix_text_after(const char *text, int32_t position) __attribute__((pure));

#endif
