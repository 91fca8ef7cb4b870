/*
 * Runs statements from a file on the stand-in, and prints what each gives or raises.
 *
 *   [name =] thing[.attribute] [argument | keyword=argument]...
 *   thing.attribute = argument
 *
 * The thing is called if it can be. An argument is a number, None, True, False, a 'str' with ~ for
 * each space, a tuple such as (1,2,3), or a variable.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stand_in.h"

#define MAX_WORDS 32
#define NUMBER(place) MP_OBJ_SMALL_INT_VALUE(args[place])

mp_obj_t mpy_init(void *self, size_t n_args, size_t n_kw, mp_obj_t *args);
const mp_obj_dict_t *import_facet(void);

typedef struct {
  mp_obj_base_t base;
  mp_obj_t buffer;
  void *pixels;
  uint16_t width, height, stride;
  uint8_t format;
} frame_buffer;

/* A function or driver that appends what it is sent to a file, or a function that runs statements.
 */
typedef struct {
  mp_obj_base_t base;
  mp_obj_t text;
} closure;

static mp_obj_t run(char *statement);

static qstr name_of(const char *name) {
  for (qstr i = 0; i < QSTR_COUNT; i++) {
    if (strcmp(qstr_names[i], name) == 0) {
      return i;
    }
  }
  abort();
}

static void write_file(mp_obj_t name, const char *mode, const mp_obj_array_t *bytes) {
  FILE *file = fopen(mp_obj_str_get_str(name), mode);
  fwrite(bytes->items, 1, bytes->len, file);
  fclose(file);
}

static mp_obj_t append_strip(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args) {
  write_file(((closure *)self)->text, "ab", args[0]);
  return mp_const_none;
}

static mp_obj_t run_statements(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args) {
  char text[512];
  char *rest = strcpy(text, mp_obj_str_get_str(((closure *)self)->text));
  mp_obj_t result = mp_const_none;
  mp_cstack_check();
  variables[MP_QSTR_it] = n_args > 0 ? args[0] : mp_const_none;
  while (rest != NULL) {
    result = run(strsep(&rest, ";"));
  }
  return result;
}

FUNCTION(blit_buffer) { return append_strip(args[0], 5, 0, args + 1); }

static mp_obj_t new_closure(const mp_obj_type_t *type, size_t n_args, size_t n_kw,
                            const mp_obj_t *args) {
  closure *made = make(type, sizeof *made);
  made->text = args[0];
  return made;
}

/* FrameBuffer bytearray width height format stride */
static mp_obj_t new_frame_buffer(const mp_obj_type_t *type, size_t n_args, size_t n_kw,
                                 const mp_obj_t *args) {
  frame_buffer *made = make(type, sizeof *made);
  *made = (frame_buffer){{type}, args[0], NULL, NUMBER(1), NUMBER(2), NUMBER(4), NUMBER(3)};
  return made;
}

static const mp_rom_map_elem_t driver_table[] = {{MP_ROM_QSTR(MP_QSTR_blit_buffer), &blit_buffer}};
static MP_DEFINE_CONST_DICT(driver_methods, driver_table);
static const mp_obj_type_t classes[] = {
    {{&mp_type_type}, 0, MP_QSTR_Sink, new_closure, append_strip},
    {{&mp_type_type}, 0, MP_QSTR_Driver, new_closure, .locals_dict = &driver_methods},
    {{&mp_type_type}, 0, MP_QSTR_Lambda, new_closure, run_statements},
    {{&mp_type_type}, 0, MP_QSTR_FrameBuffer, new_frame_buffer}};

/* An object of a class of Python's that extends that of the argument. */
FUNCTION(extend) {
  mp_obj_type_t *type = make(&mp_type_type, sizeof *type);
  *type = (mp_obj_type_t){{&mp_type_type},
                          MP_TYPE_FLAG_INSTANCE_TYPE,
                          MP_QSTR_Subclass,
                          .parent = mp_obj_get_type(args[0])};
  mp_obj_instance_t *made = make(type, sizeof *made);
  made->subobj[0] = args[0];
  return made;
}

/* A file's content, as a bytearray if a second argument is given and otherwise as bytes. */
FUNCTION(load) {
  static char content[1 << 20];
  FILE *file = fopen(mp_obj_str_get_str(args[0]), "rb");
  size_t length = fread(content, 1, sizeof content, file);
  fclose(file);
  return make_array(n_args > 1 ? &bytearray_type : &bytes_type, content, length);
}

FUNCTION(save) {
  write_file(args[1], "wb", args[0]);
  return mp_const_none;
}

/* Gives a bytearray new memory of a length, and fills the old with rubbish. */
FUNCTION(resize) {
  mp_obj_array_t *array = args[0];
  memset(array->items, 0xFF, array->len);
  *array = *(mp_obj_array_t *)make_array(&bytearray_type, NULL, (size_t)NUMBER(1));
  return mp_const_none;
}

FUNCTION(same) { return mp_obj_new_bool(args[0] == args[1]); }
FUNCTION(count_allocations) { return MP_OBJ_NEW_SMALL_INT(allocations); }
FUNCTION(count_blocks) { return MP_OBJ_NEW_SMALL_INT(blocks); }
FUNCTION(throw_error) { raise_named(MP_QSTR_OSError, "thrown"); }

FUNCTION(fail_allocation) {
  allocations_until_failure = (size_t)NUMBER(0);
  return mp_const_none;
}

static mp_obj_t argument(char *word) {
  char *end;
  double number = strtod(word, &end);
  if (word[0] == '\'') {
    for (char *letter = word; *letter != 0; letter++) {
      *letter = *letter == '~' ? ' ' : *letter;
    }
    return mp_obj_new_str(word + 1, strlen(word) - 2);
  } else if (word[0] == '(') {
    mp_obj_tuple_t *tuple = make(&tuple_type, sizeof *tuple + strlen(word) * sizeof(mp_obj_t));
    for (char *rest = word + 1; *rest != 0 && *rest != ')';) {
      mp_obj_t item = argument(strsep(&rest, ",)"));
      tuple->items[tuple->len++] = item;
    }
    return tuple;
  } else if (*end == 0) {
    return strpbrk(word, ".n") ? mp_binary_get_val_array('d', &number, 0)
                               : MP_OBJ_NEW_SMALL_INT(number);
  }
  mp_obj_t value = variables[name_of(word)];
  return value == MP_OBJ_NULL ? mp_const_none : value;
}

static mp_obj_t evaluate(char **words, size_t count) {
  mp_obj_t args[2 + 2 * MAX_WORDS] = {MP_OBJ_NULL};
  char *attribute = words[0];
  mp_obj_t thing = args[0] = argument(strsep(&attribute, "."));
  if (attribute != NULL) {
    mp_load_method(thing, name_of(attribute), args);
  }
  size_t n_args = 0, n_kw = 0;
  for (size_t i = 1; i < count; i++) {
    char *value = words[i];
    if (value[0] != '\'' && strchr(value, '=')) {
      args[2 + n_args + 2 * n_kw] = MP_OBJ_NEW_QSTR(name_of(strsep(&value, "=")));
      args[3 + n_args + 2 * n_kw++] = argument(value);
    } else {
      args[2 + n_args++] = argument(value);
    }
  }
  return mp_obj_get_type(args[0])->call ? mp_call_method_n_kw(n_args, n_kw, args) : args[0];
}

static mp_obj_t run(char *statement) {
  char *words[MAX_WORDS];
  size_t count = 0;
  while (statement != NULL) {
    words[count++] = strsep(&statement, " ");
  }
  if (count < 3 || strcmp(words[1], "=") != 0) {
    return evaluate(words, count);
  }
  char *attribute = words[0];
  qstr name = name_of(strsep(&attribute, "."));
  if (attribute == NULL) {
    return variables[name] = evaluate(words + 2, count - 2);
  }
  mp_obj_t dest[2] = {MP_OBJ_SENTINEL, argument(words[2])};
  mp_obj_get_type(variables[name])->attr(variables[name], name_of(attribute), dest);
  return mp_obj_new_bool(dest[0] == MP_OBJ_NULL);
}

static void write_out(void *unused, const char *text, size_t length) {
  fwrite(text, 1, length, stdout);
}

static __attribute__((noinline)) void run_and_print(char *statement) {
  nlr_buf_t catcher;
  mp_obj_t result;
  if (nlr_push(&catcher) == 0) {
    result = run(statement);
    nlr_pop();
  } else {
    result = catcher.ret_val;
  }
  size_t before = allocations;
  print_object(&(mp_print_t){NULL, write_out}, result);
  allocations = before;
  puts("");
  fflush(stdout);
}

int main(int count, char **arguments) {
  stack_start = __builtin_frame_address(0);
#ifdef MICROPY_ENABLE_DYNRUNTIME
  mpy_init(NULL, 0, 0, NULL);
#else
  for (qstr name = 0; name < QSTR_COUNT; name++) {
    variables[name] = look_up(import_facet(), name);
  }
#endif
  for (size_t i = 0; i < MP_ARRAY_SIZE(classes); i++) {
    variables[classes[i].name] = (mp_obj_t)&classes[i];
  }
  variables[MP_QSTR_True] = mp_const_true;
  variables[MP_QSTR_False] = mp_const_false;
#define OFFER(function) variables[name_of(#function)] = (mp_obj_t)&function
  OFFER(extend), OFFER(load), OFFER(save), OFFER(resize), OFFER(same), OFFER(throw_error);
  OFFER(count_allocations), OFFER(count_blocks), OFFER(fail_allocation);
  FILE *script = fopen(arguments[1], "r");
  for (char line[1024]; fgets(line, sizeof line, script);) {
    line[strcspn(line, "\n")] = 0;
    run_and_print(line);
    collect(false);
  }
}
