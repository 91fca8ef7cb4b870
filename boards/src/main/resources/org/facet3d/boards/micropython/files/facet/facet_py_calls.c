/* Calls from Python into the engine, and from the engine back into Python. */

#include "facet_py.h"

FACET_PY_VARIABLE facet_py_call *facet_py_current;

#if FACET_PY_IS_MPY
FACET_PY_VARIABLE mp_obj_full_type_t facet_py_method_type;
FACET_PY_VARIABLE mp_obj_full_type_t facet_py_function_type;
#else
MP_DEFINE_CONST_OBJ_TYPE(facet_py_method_type, MP_QSTR_function, MP_TYPE_FLAG_BINDS_SELF, call,
                         facet_py_invoke);
MP_DEFINE_CONST_OBJ_TYPE(facet_py_function_type, MP_QSTR_function, MP_TYPE_FLAG_NONE, call,
                         facet_py_invoke);
#endif

static qstr name_of(const facet_py_call *call, size_t parameter) {
  return FACET_PY_QSTR(call->method->parameters[parameter].name);
}

static size_t place_of_keyword(const facet_py_call *call, mp_obj_t keyword) {
  for (size_t i = 0; i < call->method->count; i++) {
    if (keyword == MP_OBJ_NEW_QSTR(name_of(call, i))) {
      return i;
    }
  }
  /* A key of **kwargs need not be interned. */
  for (size_t i = 0; i < call->method->count; i++) {
    if (mp_binary_op(MP_BINARY_OP_EQUAL, MP_OBJ_NEW_QSTR(name_of(call, i)), keyword) ==
        mp_const_true) {
      return i;
    }
  }
  facet_py_raise(call, MP_QSTR_TypeError, "there is no argument '%s'",
                 (const char *)mp_obj_str_get_str(keyword));
}

static void take_arguments(facet_py_call *call, size_t n_args, size_t n_kw, const mp_obj_t *args) {
  const facet_py_method *method = call->method;
  if (n_args > method->count) {
    unsigned self = method->base.type == (const void *)&facet_py_method_type;
    facet_py_raise(call, MP_QSTR_TypeError, "takes at most %u arguments, not %u",
                   method->count - self, (unsigned)n_args - self);
  }
  mp_obj_t given[FACET_PY_MAX_PARAMETERS];
  for (size_t i = 0; i < method->count; i++) {
    given[i] = i < n_args ? args[i] : MP_OBJ_NULL;
  }
  for (const mp_obj_t *pair = args + n_args; n_kw-- > 0; pair += 2) {
    size_t place = place_of_keyword(call, pair[0]);
    if (given[place] != MP_OBJ_NULL) {
      facet_py_raise(call, MP_QSTR_TypeError, "%q is given twice", name_of(call, place));
    }
    given[place] = pair[1];
  }
  for (size_t i = 0; i < method->count; i++) {
    if (given[i] == MP_OBJ_NULL && !(method->parameters[i].flags & FACET_PY_OPTIONAL)) {
      facet_py_raise(call, MP_QSTR_TypeError, "%q is missing", name_of(call, i));
    }
    call->values[i] = facet_py_from_python(call, &method->parameters[i],
                                           given[i] == MP_OBJ_NULL ? mp_const_none : given[i]);
  }
}

static void run(void *context) {
  facet_py_call *call = context;
  const facet_py_method *method = call->method;
  const int32_t *status = &call->values[method->count].number;
  method->run(call, call->values);
  if (facet_arena_is_short(&call->arena)) {
    facet_py_raise(call, MP_QSTR_MemoryError, "the sizes are negative or far too large");
  }
  if (method->parameters[method->count].kind != FACET_PY_STATUS) {
    return;
  }
  if (*status == FACET_ASSET_STATUS_NEEDS_EFFECTS && facet_py_add_effects(call)) {
    method->run(call, call->values);
  }
  if (*status == FACET_ASSET_STATUS_NEEDS_EFFECTS) {
    facet_py_raise(call, MP_QSTR_ValueError, "the model needs Effects, which this build lacks");
  }
  if (*status != FACET_ASSET_STATUS_OK) {
    facet_py_raise(call, MP_QSTR_ValueError, "%s", facet_py_statuses[*status]);
  }
}

mp_obj_t facet_py_invoke(mp_obj_t callee, size_t n_args, size_t n_kw, const mp_obj_t *args) {
  const facet_py_method *method = MP_OBJ_TO_PTR(callee);
  facet_py_call call;
  call.method = method;
  call.outer = facet_py_current;
  /* The heap gives the memory, so this arena only tells which sizes could never be had. */
  call.arena = (facet_arena){NULL, INT32_MAX / 2, 0};
  call.made = call.family = NULL;
  call.exception = MP_OBJ_NULL;
  if (method->is_deep) {
    facet_py_reserve_stack();
  }
  take_arguments(&call, n_args, n_kw, args);
  facet_py_current = &call;
  mp_obj_t failure = facet_py_attempt(run, &call);
  facet_py_current = call.outer;
  if (call.exception != MP_OBJ_NULL || failure != MP_OBJ_NULL) {
    nlr_raise(call.exception != MP_OBJ_NULL ? call.exception : failure);
  }
  return facet_py_to_python(&method->parameters[method->count], &call.values[method->count]);
}

void facet_py_check_range(facet_py_call *call, size_t parameter, int32_t min, int32_t max) {
  const facet_py_value *value = &call->values[parameter];
  if (value->is_given && (value->number < min || value->number > max)) {
    facet_py_raise(call, MP_QSTR_ValueError,
                   max == INT32_MAX ? "%q is %d, but must be at least %d"
                                    : "%q is %d, but must be from %d to %d",
                   name_of(call, parameter), (int)value->number, (int)min, (int)max);
  }
}

void facet_py_check_groups(facet_py_call *call, size_t parameter, int32_t size) {
  int32_t count = call->values[parameter].number;
  if (count % size != 0) {
    facet_py_raise(call, MP_QSTR_ValueError, "%q has %d numbers, but needs a multiple of %d",
                   name_of(call, parameter), (int)count, (int)size);
  }
}

void facet_py_check_index(facet_py_call *call, size_t parameter, int32_t min, int32_t count) {
  int32_t index = call->values[parameter].number;
  if (index < min || index >= count) {
    facet_py_raise(call, MP_QSTR_IndexError, "there is no %q %d; the count is %d",
                   name_of(call, parameter), (int)index, (int)count);
  }
}

/* ---- Callbacks ------------------------------------------------------------------------------ */

typedef struct {
  const facet_py_interface *face;
  mp_obj_t function;
  /* The arguments. Those that are objects are made once, and lent for each call. */
  mp_obj_t arguments[];
} callback;

typedef struct {
  callback *back;
  facet_py_value *values;
} callback_use;

void *facet_py_implement(const facet_py_interface *face, mp_obj_t function) {
  callback *back = facet_py_allocate(sizeof *back + face->count * sizeof(mp_obj_t));
  back->face = face;
  back->function = function;
  for (size_t i = 0; i < face->count; i++) {
    if (face->parameters[i].kind == FACET_PY_OBJECT) {
      facet_py_object *lent = facet_py_new_object(face->parameters[i].detail, NULL);
      lent->is_lent = true;
      back->arguments[i] = MP_OBJ_FROM_PTR(lent);
    }
  }
  return face->implement(back);
}

static void call_function(void *context) {
  const callback_use *use = context;
  const facet_py_interface *face = use->back->face;
  mp_obj_t *arguments = use->back->arguments;
  for (size_t i = 0; i < face->count; i++) {
    if (face->parameters[i].kind == FACET_PY_OBJECT) {
      ((facet_py_object *)MP_OBJ_TO_PTR(arguments[i]))->object = use->values[i].pointer;
    } else {
      arguments[i] = facet_py_to_python(&face->parameters[i], &use->values[i]);
    }
  }
  mp_obj_t answer = mp_call_function_n_kw(use->back->function, face->count, 0, arguments);
  const facet_py_parameter *result = &face->parameters[face->count];
  if (result->kind != FACET_PY_NOTHING) {
    use->values[face->count].number =
        facet_py_number(facet_py_current, FACET_PY_QSTR(result->name), result->kind, answer);
  }
}

void facet_py_shelter(void (*work)(void *), void *context) {
  facet_py_call *call = facet_py_current;
  if (call->exception == MP_OBJ_NULL) {
    call->exception = facet_py_attempt(work, context);
  }
}

void facet_py_call_back(void *context, facet_py_value *values) {
  callback_use use = {context, values};
  const facet_py_interface *face = use.back->face;
  values[face->count].number = 0;
  facet_py_shelter(call_function, &use);
  for (size_t i = 0; i < face->count; i++) {
    if (face->parameters[i].kind == FACET_PY_OBJECT) {
      ((facet_py_object *)MP_OBJ_TO_PTR(use.back->arguments[i]))->object = NULL;
    }
  }
}
