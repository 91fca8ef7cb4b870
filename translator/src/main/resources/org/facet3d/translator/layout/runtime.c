/* The arena, and the parts of Java's arithmetic that are too long to repeat. */

#include "prefix_runtime.h"

prefix_arena prefix_arena_of(void *memory, size_t size) {
  prefix_arena arena;
  arena.memory = (uint8_t *)memory;
  /* A size of SIZE_MAX stands for more than there can be. */
  arena.size = memory == NULL ? 0 : size - (size == SIZE_MAX);
  arena.needed = -(uintptr_t)memory & 7;
  return arena;
}

size_t prefix_bytes_of_array(int32_t length, size_t element_size) {
  /* No element is over 8 bytes, so the product and its rounding fit. */
  bool fits = length >= 0 && (size_t)length < SIZE_MAX / 8;
  return fits ? prefix_bytes_of((size_t)length * element_size) : SIZE_MAX;
}

size_t prefix_bytes_of_rows(int32_t rows, int32_t columns, size_t element_size) {
  size_t bytes = prefix_bytes_of_array(rows, sizeof(void *));
  for (int32_t row = 0; row < rows && bytes != SIZE_MAX; row++) {
    bytes = prefix_bytes_plus(bytes, prefix_bytes_of_array(columns, element_size));
  }
  return bytes;
}

bool prefix_arena_has(prefix_arena *arena, size_t bytes) {
  size_t needed = prefix_bytes_plus(arena->needed, bytes);
  if (needed > arena->size) {
    arena->needed = needed;
    return false;
  }
  return true;
}

#ifndef PREFIX_COLLECTED
/* Takes a multiple of 8 bytes. */
static void *take(prefix_arena *arena, size_t bytes) {
  if (!prefix_arena_has(arena, bytes) || arena->memory == NULL) {
    return NULL;
  }
  prefix_any_s32 *words = (prefix_any_s32 *)(void *)(arena->memory + arena->needed);
  arena->needed += bytes;
  for (size_t i = 0; i < bytes / 4; i++) {
    words[i] = 0;
  }
  return words;
}

void *prefix_allocate(prefix_arena *arena, size_t size) {
  return take(arena, prefix_bytes_of(size));
}

void *prefix_arena_take(prefix_arena *arena, size_t bytes) {
  return take(arena, bytes < SIZE_MAX / 2 ? prefix_bytes_of(bytes) : SIZE_MAX);
}

void *prefix_new_array(prefix_arena *arena, int32_t length, size_t element_size) {
  return take(arena, prefix_bytes_of_array(length, element_size));
}

__attribute__((weak)) void prefix_division_by_zero(void) { __builtin_trap(); }
#endif

void *prefix_new_rows(prefix_arena *arena, int32_t rows, int32_t columns, size_t element_size) {
  if (!prefix_arena_has(arena, prefix_bytes_of_rows(rows, columns, element_size))) {
    return NULL;
  }
  void **table = (void **)prefix_new_array(arena, rows, sizeof(void *));
  for (int32_t row = 0; row < rows; row++) {
    table[row] = prefix_new_array(arena, columns, element_size);
  }
  return table;
}

void prefix_array_copy(const void *source, int32_t from, void *target, int32_t to, int32_t length,
                       size_t element_size) {
  const uint8_t *in = (const uint8_t *)source + (size_t)from * element_size;
  uint8_t *out = (uint8_t *)target + (size_t)to * element_size;
  size_t bytes = (size_t)length * element_size;
  if ((uintptr_t)out - (uintptr_t)in < bytes) {
    /* The target starts inside the source. */
    while (bytes-- > 0) {
      out[bytes] = in[bytes];
    }
    return;
  }
  const uint8_t *end = in + bytes;
  if ((((uintptr_t)in | (uintptr_t)out) & 3) == 0) {
    for (const uint8_t *words_end = end - bytes % 4; in != words_end; in += 4, out += 4) {
      *(prefix_any_s32 *)(void *)out = *(const prefix_any_s32 *)(const void *)in;
    }
  }
  while (in != end) {
    *out++ = *in++;
  }
}

int32_t prefix_int_divide_awkward(int32_t a, int32_t b) {
  if (b == 0) {
    prefix_division_by_zero();
    return 0;
  }
  return -(uint32_t)a;
}

int64_t prefix_long_divide(int64_t a, int64_t b) {
  if (PREFIX_IS_AWKWARD(uint64_t, b)) {
    return b == 0 ? prefix_int_divide_awkward(0, 0) : (int64_t) - (uint64_t)a;
  }
  /* A 32-bit division costs a fraction of a 64-bit one. */
  return a == (int32_t)a && b == (int32_t)b ? (int32_t)a / (int32_t)b : a / b;
}

int64_t prefix_long_remainder(int64_t a, int64_t b) {
  return PREFIX_IS_AWKWARD(uint64_t, b) ? prefix_int_divide_awkward(0, (int32_t)b) : a % b;
}

int64_t prefix_long_floor_div(int64_t a, int64_t b) {
  int64_t quotient = prefix_long_divide(a, b);
  return quotient - ((a ^ b) < 0 && (uint64_t)quotient * (uint64_t)b != (uint64_t)a);
}

int64_t prefix_long_floor_mod(int64_t a, int64_t b) {
  int64_t rest = prefix_long_remainder(a, b);
  return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
}

#if PREFIX_SHORT_MULTIPLY
PREFIX_IN_RAM int64_t prefix_core_multiply_long(int32_t a, int32_t b) {
  return ((uint64_t)prefix_core_multiply_high(a, b) << 32) | ((uint32_t)a * (uint32_t)b);
}
#endif

int32_t prefix_text_at(const char *text, int32_t position) {
  const uint8_t *next = (const uint8_t *)text + position;
  uint32_t code = *next++;
  if (code < 0x80) {
    return code;
  }
  /* Each set bit after the first byte's top one promises a byte, which adds six bits. */
  uint32_t promise = 0x40;
  for (; (code & promise) != 0 && *next >> 6 == 2; promise <<= 5) {
    code = code << 6 | (*next++ & 0x3F);
  }
  return promise == 0x40 || (code & promise) != 0 ? 0xFFFD : code & (promise - 1);
}

int32_t prefix_text_after(const char *text, int32_t position) {
  if ((uint8_t)text[position++] >= 0xC0) {
    while ((uint8_t)text[position] >> 6 == 2) {
      position++;
    }
  }
  return position;
}

int32_t prefix_string_length(const char *text) {
  int32_t length = 0;
  for (int32_t at = 0; text[at] != 0; at = prefix_text_after(text, at)) {
    length += prefix_text_at(text, at) > 0xFFFF ? 2 : 1;
  }
  return length;
}

uint16_t prefix_string_char_at(const char *text, int32_t index) {
  for (int32_t at = 0;; at = prefix_text_after(text, at), index--) {
    int32_t code = prefix_text_at(text, at);
    if (code > 0xFFFF && index-- <= 1) {
      return index < 0 ? 0xD7C0 + (code >> 10) : 0xDC00 + (code & 0x3FF);
    }
    if (index <= 0 || text[at] == 0) {
      return code;
    }
  }
}

bool prefix_string_equals(const char *text, const char *other) {
  if (other == NULL) {
    return false;
  }
  while (*text != 0 && *text == *other) {
    text++;
    other++;
  }
  return *text == *other;
}
