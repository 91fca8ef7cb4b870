/* Frames on their way to a FrameBuffer, a driver's blit_buffer or a function. */

#include "facet_frames.h"
#include "facet_py.h"

/* A framebuf.FrameBuffer, which no header of MicroPython's declares. */
typedef struct {
  mp_obj_base_t base;
  mp_obj_t buffer;
  void *pixels;
  uint16_t width, height, stride;
  uint8_t format;
} frame_buffer;

struct facet_py_output {
  /* First, so that the engine's pointer to it keeps the whole block alive. */
  facet_display display;
  facet_renderer *renderer;
  facet_frames_output *frames;
  /* The read-only memoryview through which each strip is lent. */
  mp_obj_array_t *strip;
};

typedef struct {
  facet_py_output *output;
  int32_t x, y, width, height;
  const uint8_t *pixels;
} rectangle;

/* The places of the three arguments that choose a renderer's options. */
enum { CHOICE_OPTIONS, CHOICE_MONO, CHOICE_HIGH_BYTE_FIRST };

static bool insists_on_high_byte_first(const facet_py_value *choices) {
  return choices[CHOICE_HIGH_BYTE_FIRST].number ||
         (choices[CHOICE_OPTIONS].number & FACET_RENDERER_HIGH_BYTE_FIRST);
}

int32_t facet_py_options(const facet_py_value *choices) {
  bool is_high = !choices[CHOICE_MONO].number &&
                 (insists_on_high_byte_first(choices) || !choices[CHOICE_HIGH_BYTE_FIRST].is_given);
  return (choices[CHOICE_OPTIONS].number & ~FACET_RENDERER_HIGH_BYTE_FIRST) |
         (is_high ? FACET_RENDERER_HIGH_BYTE_FIRST : 0);
}

/* The buffer is asked for with each strip, since Python may have resized it since the last. */
static void write_to_frame_buffer(void *context) {
  const rectangle *sent = context;
  facet_py_call *call = facet_py_current;
  const frame_buffer *frame = MP_OBJ_TO_PTR(call->target[1]);
  facet_frames_frame_buffer *writer = facet_frames_output_frame_buffer(sent->output->frames);
  mp_buffer_info_t buffer;
  mp_get_buffer_raise(frame->buffer, &buffer, MP_BUFFER_WRITE);
  if ((uint64_t)facet_frames_frame_buffer_min_bytes(writer) > buffer.len) {
    facet_py_raise(call, MP_QSTR_ValueError, "the FrameBuffer's buffer is too short");
  }
  if (frame->format == FACET_FRAMES_FRAME_BUFFER_RGB565 && ((uintptr_t)buffer.buf & 1)) {
    facet_py_raise(call, MP_QSTR_ValueError, "the FrameBuffer's buffer starts at an odd address");
  }
  facet_frames_frame_buffer_write(writer, buffer.buf, sent->x, sent->y, sent->width, sent->height,
                                  sent->pixels);
}

static void call_with_strip(void *context) {
  const rectangle *sent = context;
  const mp_obj_t *target = facet_py_current->target;
  mp_obj_array_t *strip = sent->output->strip;
  strip->items = (void *)sent->pixels;
  strip->len =
      (size_t)facet_frames_output_bytes_of_strip(sent->output->frames, sent->width, sent->height);
  mp_obj_t arguments[] = {target[0],
                          target[1],
                          MP_OBJ_FROM_PTR(strip),
                          MP_OBJ_NEW_SMALL_INT(sent->x),
                          MP_OBJ_NEW_SMALL_INT(sent->y),
                          MP_OBJ_NEW_SMALL_INT(sent->width),
                          MP_OBJ_NEW_SMALL_INT(sent->height)};
  mp_call_method_n_kw(5, 0, arguments);
}

static void send_to_python(facet_display *self, int32_t x, int32_t y, int32_t width, int32_t height,
                           const uint8_t *pixels) {
  rectangle sent = {self->context, x, y, width, height, pixels};
  bool has_function = facet_py_current->target[0] != MP_OBJ_NULL;
  facet_py_shelter(has_function ? call_with_strip : write_to_frame_buffer, &sent);
  sent.output->strip->len = 0;
}

void facet_py_equip(facet_py_call *call, facet_renderer *renderer, const facet_py_value *choices) {
  facet_py_output *output = facet_py_allocate(sizeof *output);
  output->display.send = send_to_python;
  output->display.context = output;
  output->renderer = renderer;
  output->frames =
      facet_frames_output_new(&call->arena, &output->display, facet_renderer_width(renderer),
                              facet_renderer_height(renderer), choices[CHOICE_MONO].number,
                              facet_py_options(choices) & FACET_RENDERER_HIGH_BYTE_FIRST,
                              insists_on_high_byte_first(choices));
  mp_obj_t nothing = mp_obj_new_bytes((const uint8_t *)"", 0);
  output->strip =
      MP_OBJ_TO_PTR(mp_call_function_n_kw(facet_py_builtin(MP_QSTR_memoryview), 1, 0, &nothing));
#ifdef FACET_PY_WITH_LineArt
  facet_line_art_new(&call->arena, renderer);
#endif
  call->made->output = output;
  call->family = call->made;
}

static facet_py_output *output_of(const facet_py_call *call) {
  return call->family == NULL ? NULL : call->family->output;
}

void facet_py_suit(facet_py_call *call, facet_viewer *viewer, bool is_new) {
  if (output_of(call) != NULL) {
    facet_frames_output_suit(output_of(call)->frames, viewer, is_new);
  }
}

bool facet_py_add_effects(facet_py_call *call) {
#ifdef FACET_PY_WITH_Effects
  return output_of(call) != NULL && facet_effects_new(&call->arena, output_of(call)->renderer);
#else
  (void)call;
  return false;
#endif
}

facet_display *facet_py_display(facet_py_call *call, const facet_py_value *given) {
  facet_py_output *output = output_of(call);
  if (output == NULL) {
    facet_py_raise(call, MP_QSTR_TypeError, "only a Renderer or a Viewer can draw from Python");
  }
  mp_obj_t target = MP_OBJ_FROM_PTR(given->pointer);
  mp_obj_t native = facet_py_native(target);
  if (facet_py_is(native, MP_QSTR_FrameBuffer)) {
    const frame_buffer *frame = MP_OBJ_TO_PTR(native);
    int width = (int)facet_renderer_width(output->renderer);
    int height = (int)facet_renderer_height(output->renderer);
    if (frame->width < width || frame->height < height) {
      facet_py_raise(call, MP_QSTR_ValueError,
                     "the picture is %dx%d, but the FrameBuffer only %dx%d", width, height,
                     frame->width, frame->height);
    }
    if (frame->format >= FACET_FRAMES_FRAME_BUFFER_FORMATS) {
      facet_py_raise(call, MP_QSTR_ValueError, "the FrameBuffer's format is unknown");
    }
    call->target[0] = MP_OBJ_NULL;
    call->target[1] = native;
    return facet_frames_output_to_frame_buffer(output->frames, &call->arena, frame->format,
                                               frame->stride);
  }
  mp_load_method_maybe(target, MP_QSTR_blit_buffer, call->target);
  if (call->target[0] == MP_OBJ_NULL) {
    if (!MP_OBJ_TYPE_HAS_SLOT(mp_obj_get_type(target), call)) {
      facet_py_raise_type(call, MP_QSTR_display,
                          "a FrameBuffer, a function or a driver with blit_buffer", target);
    }
    call->target[0] = target;
    call->target[1] = MP_OBJ_NULL;
  }
  return facet_frames_output_to_function(output->frames);
}
