/*
 * The boundary between Python and the engine. facet_py_bindings.c describes each method in a table,
 * and the functions declared here do what the tables say.
 */
#ifndef FACET_PY_H
#define FACET_PY_H

#include "facet_internal.h"
#include "facet_py_features.h"
#include "facet_py_port.h"

/* With the receiver. */
#define FACET_PY_MAX_PARAMETERS 14

/* What a value is in Python, and so how it is converted. */
enum {
  FACET_PY_NOTHING,
  FACET_PY_BOOL,
  /* An int. */
  FACET_PY_INTEGER,
  /* An int or a float, which is rounded. */
  FACET_PY_ROUNDED,
  /* A number that is Q16 in C. */
  FACET_PY_FIXED,
  /* Degrees, which are 65536 to the turn in C. */
  FACET_PY_ANGLE,
  FACET_PY_CHARACTER,
  FACET_PY_TEXT,
  /* A file's name, or its bytes. */
  FACET_PY_BYTES,
  /* A sequence of numbers, whose kind is the detail, for 16 or 32-bit elements. */
  FACET_PY_SHORTS,
  FACET_PY_INTS,
  /* An object of the facet_py_class that is the detail. */
  FACET_PY_OBJECT,
  /* A function that stands for the facet_py_interface that is the detail. */
  FACET_PY_FUNCTION,
  /* Where a frame goes; see facet_py_display. */
  FACET_PY_DISPLAY,
  /* A result that is raised unless it is FACET_ASSET_STATUS_OK. */
  FACET_PY_STATUS,
};

/* Flags of a parameter. */
enum { FACET_PY_OPTIONAL = 1, FACET_PY_NULLABLE = 2, FACET_PY_WRITTEN = 4 };

/* A parameter, a result, or a field, whose detail is then its offset. */
typedef struct {
  uint16_t name;
  uint8_t kind;
  uint8_t flags;
  const void *detail;
} facet_py_parameter;

/* An argument or a result as C has it. An array's length is its number. */
typedef struct {
  void *pointer;
  int32_t number;
  bool is_given;
} facet_py_value;

typedef struct facet_py_call facet_py_call;
typedef struct facet_py_family facet_py_family;
typedef struct facet_py_output facet_py_output;

/* A method, which is itself the object that Python calls. */
typedef struct {
  mp_obj_base_t base;
  void (*run)(facet_py_call *call, facet_py_value *values);
  /* The parameters, and then the result. */
  const facet_py_parameter *parameters;
  uint16_t owner;
  uint16_t name;
  uint8_t count;
  /* Whether it goes deep enough into the engine that the stack must be checked first. */
  bool is_deep;
} facet_py_method;

typedef struct {
  const void *type;
  /* The size of its struct, or 0 if some of its objects are constants, which have no trailer. */
  size_t bytes;
  const facet_py_parameter *fields;
  uint8_t field_count;
  /* Whether it is only numbers, which a callback may change. */
  bool is_struct;
} facet_py_class;

/* An interface with one method. */
typedef struct {
  /* Makes its struct, whose function hands the context to facet_py_call_back. */
  void *(*implement)(void *context);
  /* The parameters, and then the result. */
  const facet_py_parameter *parameters;
  uint8_t count;
} facet_py_interface;

/* What Python holds of an engine's object. One that is lent is NULL outside its callback. */
typedef struct {
  mp_obj_base_t base;
  const facet_py_class *of;
  void *object;
  bool is_lent;
} facet_py_object;

/* A call from Python, while it lasts. */
struct facet_py_call {
  const facet_py_method *method;
  /* The call whose callback made this one, or NULL. */
  facet_py_call *outer;
  facet_arena arena;
  /* Those of the objects that this call makes, and of its receiver. */
  facet_py_family *made;
  facet_py_family *family;
  /* What a callback raised. It waits here until the engine has come to the end of its work. */
  mp_obj_t exception;
  /* A FrameBuffer, or a function and its object, as mp_load_method gives them. */
  mp_obj_t target[2];
  facet_py_value values[FACET_PY_MAX_PARAMETERS + 1];
};

/* The objects that one call made. They live and die together, since they may point into each other.
 */
struct facet_py_family {
  void *youngest;
  /* NULL unless one of them is a renderer. */
  facet_py_output *output;
};

/* ---- facet_py_bindings.c -------------------------------------------------------------------- */

/* What each facet_asset_status means. */
extern const char *const facet_py_statuses[];

/* ---- facet_py_calls.c ----------------------------------------------------------------------- */

/* Methods take their object as the first argument, and functions do not. */
FACET_PY_DECLARE_TYPE(facet_py_method_type);
FACET_PY_DECLARE_TYPE(facet_py_function_type);

/* The innermost call that is in the engine, or NULL. */
extern facet_py_call *facet_py_current;

mp_obj_t facet_py_invoke(mp_obj_t method, size_t n_args, size_t n_kw, const mp_obj_t *args);
void facet_py_check_range(facet_py_call *call, size_t parameter, int32_t min, int32_t max);
void facet_py_check_groups(facet_py_call *call, size_t parameter, int32_t size);
void facet_py_check_index(facet_py_call *call, size_t parameter, int32_t min, int32_t count);

/* The struct of an interface that calls a Python function. */
void *facet_py_implement(const facet_py_interface *face, mp_obj_t function);

/* Calls that function. The value after the arguments takes the result, or 0 if it raises. */
void facet_py_call_back(void *context, facet_py_value *values);

/* Runs some work that enters Python, unless earlier work of this call has raised. */
void facet_py_shelter(void (*work)(void *), void *context);

/* ---- facet_py_errors.c ---------------------------------------------------------------------- */

mp_obj_t facet_py_builtin(qstr name);

/* Raises a built-in exception. The message starts with the call's name, if there is a call. */
__attribute__((noreturn)) void facet_py_raise(const facet_py_call *call, qstr type,
                                              const char *format, ...);
__attribute__((noreturn)) void facet_py_raise_type(const facet_py_call *call, qstr name,
                                                   const char *expected, mp_obj_t given);

/* Runs some work, and gives what it raised, or MP_OBJ_NULL. */
mp_obj_t facet_py_attempt(void (*work)(void *), void *context);

/* Raises a RuntimeError unless the stack has room for the engine's deepest call. */
void facet_py_reserve_stack(void);

/* ---- facet_py_objects.c --------------------------------------------------------------------- */

/* A zeroed block of the collector's. */
void *facet_py_allocate(size_t bytes);

/* The built-in object that a class of Python's extends, or else the object itself. */
mp_obj_t facet_py_native(mp_obj_t object);

/* Whether an object is of exactly the built-in type with this name. */
bool facet_py_is(mp_obj_t object, qstr type);

facet_py_object *facet_py_new_object(const facet_py_class *of, void *object);
mp_obj_t facet_py_wrap(const facet_py_class *of, void *object);
void *facet_py_unwrap(facet_py_call *call, const facet_py_parameter *parameter, mp_obj_t given);
void facet_py_attr(mp_obj_t self, qstr name, mp_obj_t *dest);
void facet_py_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind);

/* ---- facet_py_values.c ---------------------------------------------------------------------- */

int32_t facet_py_number(const facet_py_call *call, qstr name, uint8_t kind, mp_obj_t given);
facet_py_value facet_py_from_python(facet_py_call *call, const facet_py_parameter *parameter,
                                    mp_obj_t given);
mp_obj_t facet_py_to_python(const facet_py_parameter *parameter, const facet_py_value *value);

/* ---- facet_py_bytes.c ----------------------------------------------------------------------- */

/* Bytes that start on a multiple of four, and that Python can no longer change. */
facet_py_value facet_py_bytes(const facet_py_call *call, qstr name, mp_obj_t given);

/* ---- facet_py_output.c ---------------------------------------------------------------------- */

/* A renderer's options with its byte order, given the arguments options, mono and high_byte_first.
 */
int32_t facet_py_options(const facet_py_value *choices);

/* Lets the renderer that a call has just made, from those three arguments, draw for Python. */
void facet_py_equip(facet_py_call *call, facet_renderer *renderer, const facet_py_value *choices);

/* Gives a viewer the background and shading that suit its panel. */
void facet_py_suit(facet_py_call *call, facet_viewer *viewer, bool is_new);

/* Gives the receiver's renderer effects, or returns false if it has none or they were left out. */
bool facet_py_add_effects(facet_py_call *call);

/* The display that draws into a FrameBuffer, or sends to a blit_buffer method or to a function. */
facet_display *facet_py_display(facet_py_call *call, const facet_py_value *target);

#endif
