package org.facet3d.desktop.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.facet3d.app.Button;
import org.facet3d.importer.BadInputException;

/** Input for a run without a window: lines such as {@code 25 press up}, by frame from 0. */
public final class InputScript {
  /** No input at all. */
  public static final InputScript NONE = parse("", "");

  private static final int LAST_FRAME = 1_000_000_000;

  private record State(Controls controls, Sensors sensors) {}

  private record Change(int frame, UnaryOperator<State> effect) {
    static Change ofControls(int frame, UnaryOperator<Controls> effect) {
      return new Change(frame, now -> new State(effect.apply(now.controls), now.sensors));
    }

    static Change ofSensors(int frame, UnaryOperator<Sensors> effect) {
      return new Change(frame, now -> new State(now.controls, effect.apply(now.sensors)));
    }
  }

  private final NavigableMap<Integer, State> fromFrame =
      new TreeMap<>(Map.of(0, new State(Controls.AT_REST, Sensors.AT_REST)));

  private InputScript(List<Change> changes) {
    changes.sort(Comparator.comparingInt(Change::frame));
    for (Change change : changes) {
      fromFrame.put(
          change.frame, change.effect.apply(fromFrame.floorEntry(change.frame).getValue()));
    }
  }

  /** Reads a script's file. */
  public static InputScript read(Path file) {
    return parse(file.toString(), AppSources.read(file));
  }

  /** Reads a script's text, with a name for messages. */
  public static InputScript parse(String name, String text) {
    List<Change> changes = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("#.*", "").replaceAll("[\\h,:]+", " ").strip();
      try {
        if (!line.isEmpty()) {
          parseLine(List.of(line.toLowerCase(Locale.ROOT).split(" ")), changes);
        }
      } catch (IllegalArgumentException e) {
        throw new BadInputException(name + ":" + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    return new InputScript(changes);
  }

  /** The controls during a frame. */
  public Controls at(int frame) {
    return fromFrame.floorEntry(frame).getValue().controls;
  }

  /** The tilt during a frame, and the time at which the clock was last set. */
  public Sensors sensorsAt(int frame) {
    return fromFrame.floorEntry(frame).getValue().sensors;
  }

  private static void parseLine(List<String> words, List<Change> changes) {
    if (words.size() < 3) {
      throw new IllegalArgumentException("expected a frame and an action, as in '25 press up'");
    }
    int frame = number(words.get(0), "a frame", 0, LAST_FRAME);
    String action = words.get(1);
    List<String> rest = words.subList(2, words.size());
    if (List.of("press", "release", "tap").contains(action)) {
      for (String word : rest) {
        Button button = button(word);
        changes.add(Change.ofControls(frame, now -> now.with(button, !action.equals("release"))));
        if (action.equals("tap")) {
          changes.add(Change.ofControls(frame + 1, now -> now.with(button, false)));
        }
      }
    } else if (action.equals("slider") && rest.size() == 1) {
      int position = number(rest.get(0), "a position", 0, 255);
      changes.add(Change.ofControls(frame, now -> now.withSlider(position)));
    } else if (action.equals("pointer") && rest.size() == 2) {
      int x = number(rest.get(0), "a column", Short.MIN_VALUE, Short.MAX_VALUE);
      int y = number(rest.get(1), "a row", Short.MIN_VALUE, Short.MAX_VALUE);
      changes.add(Change.ofControls(frame, now -> now.withPointer(x, y)));
    } else if (action.equals("tilt") && rest.size() == 2) {
      int roll = number(rest.get(0), "degrees", -90, 90);
      int pitch = number(rest.get(1), "degrees", -180, 180);
      changes.add(Change.ofSensors(frame, now -> new Sensors(roll, pitch, now.clock())));
    } else if (action.equals("time") && (rest.size() == 2 || rest.size() == 3)) {
      int minutes =
          60 * number(rest.get(0), "an hour", 0, 23) + number(rest.get(1), "a minute", 0, 59);
      int clock = 60 * minutes + (rest.size() == 2 ? 0 : number(rest.get(2), "a second", 0, 59));
      changes.add(Change.ofSensors(frame, now -> new Sensors(now.roll(), now.pitch(), clock)));
    } else {
      throw new IllegalArgumentException(
          "after the frame write press, release or tap and buttons; slider N; pointer X Y; tilt"
              + " ROLL PITCH; or time HH:MM");
    }
  }

  private static int number(String word, String what, int min, int max) {
    long value = word.matches("[+-]?[0-9]{1,18}") ? Long.parseLong(word) : Long.MIN_VALUE;
    if (value < min || value > max) {
      throw unexpected(what + " from " + min + " to " + max, word);
    }
    return (int) value;
  }

  private static Button button(String word) {
    return Arrays.stream(Button.values())
        .filter(button -> button.name().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() -> unexpected("up, down, left, right, a, b or pointer", word));
  }

  private static IllegalArgumentException unexpected(String expected, String word) {
    String shown = word.length() > 20 ? word.substring(0, 20) + "..." : word;
    return new IllegalArgumentException("expected " + expected + " but found '" + shown + "'");
  }
}
