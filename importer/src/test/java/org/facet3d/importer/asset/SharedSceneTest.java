package org.facet3d.importer.asset;

import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.facet3d.engine.Detail;
import org.facet3d.engine.Diagnosis;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Picker;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Model;
import org.junit.jupiter.api.Test;

/** A renderer only reads a scene. */
class SharedSceneTest {
  private static final int SIDE = 96;
  private static final int COUNT = 70;

  @Test
  void drawingAndPickingWriteNothingToIt() throws IllegalAccessException {
    Scene scene = row();
    List<Object> before = stateOf(scene);
    Renderer renderer = new Renderer(SIDE, SIDE, 0, 0);

    Glass.draw(scene, renderer, false);
    assertNotNull(new Picker(renderer).pick(scene, SIDE / 2, SIDE / 2));
    new Diagnosis(renderer).explain(scene);

    assertEquals(before, stateOf(scene));
  }

  /** The panels differ in which instances they show, and in how much detail. */
  @Test
  void oneRendererMayDrawItInTheMiddleOfAnothersFrame() {
    Scene scene = row();
    int[] alone = Glass.draw(scene, 4 * SIDE, SIDE);
    Renderer other = new Renderer(8, 16, 0, 0);
    AtomicBoolean nested = new AtomicBoolean();
    scene.setBackdrop(
        canvas -> {
          if (!nested.getAndSet(true)) {
            Glass.draw(scene, other, false);
            nested.set(false);
          }
        });

    assertArrayEquals(alone, Glass.draw(scene, new Renderer(4 * SIDE, SIDE, 0, 0), false));
  }

  /** The renderer remembers which are in view with a bit that every 32nd shares. */
  @Test
  void hiddenInstanceStaysHiddenAmongMany() {
    Scene scene = row();
    IntStream.range(0, COUNT).forEach(i -> scene.instance(i).setVisible(i == COUNT / 2));
    scene.instance(COUNT / 2 - 32).setPosition(ONE, ONE, 0);
    Scene one = Glass.sceneOf(scene.instance(COUNT / 2));
    new Detail(one);
    one.camera().orbit(0, ONE / 4, 8 * ONE);

    assertArrayEquals(Glass.draw(one, SIDE, SIDE), Glass.draw(scene, SIDE, SIDE));
  }

  /** Rings with levels of detail, of which a square panel shows those in the middle. */
  private static Scene row() {
    Model ring = new Torus(40, 20).soup().model();
    AssetSource source = new AssetSource("", ring, Bounds.of(ring), false, true);
    byte[] bytes = AssetCompiler.compile(source, AssetOptions.DEFAULT).bytes();
    Instance[] instances = new Instance[COUNT];
    instances[0] = Glass.instanceOf(bytes, Shading.SMOOTH);
    for (int i = 0; i < COUNT; i++) {
      instances[i] = new Instance(instances[0].asset());
      instances[i].setPosition((i - COUNT / 2) * ONE * 2 / 3, 0, 0);
    }
    Scene scene = Glass.sceneOf(instances);
    new Detail(scene);
    scene.camera().orbit(0, ONE / 4, 8 * ONE);
    return scene;
  }

  /** Every value that can be reached from a scene, in a fixed order. */
  private static List<Object> stateOf(Scene scene) throws IllegalAccessException {
    List<Object> state = new ArrayList<>();
    add(scene, state, Collections.newSetFromMap(new IdentityHashMap<>()));
    return state;
  }

  private static void add(Object value, List<Object> state, Set<Object> seen)
      throws IllegalAccessException {
    state.add(value);
    if (value == null || value instanceof Enum || !seen.add(value)) {
      return;
    }
    if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        add(Array.get(value, i), state, seen);
      }
    } else if (value.getClass().getName().startsWith("org.facet3d.")) {
      for (Field field : value.getClass().getDeclaredFields()) {
        field.setAccessible(true);
        add(field.get(value), state, seen);
      }
    }
  }
}
