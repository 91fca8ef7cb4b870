package org.facet3d.translator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The objects of a {@link RandomProgram}: classes with random interfaces, arrays of both that are
 * used as each other, and constants and enums that lead to the same objects by several ways. An app
 * also gets uneven rows, floats and joined strings.
 */
final class RandomObjects {
  private static final List<String> FACES = List.of("A", "B", "C");
  private static final int CLASSES = 4;

  private final Random random;
  private final String name;
  private final boolean isApp;

  /** Each class's interfaces. The first class has them all. */
  private final List<List<String>> faces = new ArrayList<>();

  /** Expressions for the constant objects declared so far. */
  private final List<String> constants = new ArrayList<>();

  RandomObjects(Random random, String name, boolean isApp) {
    this.random = random;
    this.name = name;
    this.isApp = isApp;
    for (int i = 0; i < CLASSES; i++) {
      List<String> own = new ArrayList<>(FACES);
      Collections.shuffle(own, random);
      faces.add(own.subList(0, i == 0 ? own.size() : 1 + random.nextInt(own.size())));
    }
  }

  /** Top-level classes, each of which has a C file of its own. */
  String neighbours() {
    StringBuilder text =
        new StringBuilder("final class #Item { final int v; final #Item next; final int[] row;\n");
    text.append(
        "#Item(int v, #Item next, int[] row) { this.v = v; this.next = next; this.row = row; }"
            + " }\n");
    for (int holder = 0; holder < 3; holder++) {
      String type = "#Held" + holder;
      text.append("final class " + type + " {\n");
      for (int i = 0; i < 2; i++) {
        text.append("static final #Item I" + i + " = " + constant() + ";\n");
        constants.add(type + ".I" + i);
      }
      text.append("static final #Item[] ALL = {" + constant() + ", " + constant() + "};\n");
      text.append("static final int[] ROW = " + pick(constants) + ".row; }\n");
      constants.add(type + ".ALL[" + random.nextInt(2) + "]");
    }
    text.append(
        "enum #Kind { X(%s, 1), Y(%s, -2), Z(%s, 3), W(%s, 4);\n"
            .formatted(constant(), constant(), constant(), constant()));
    text.append(
        "final #Item item; final byte b; #Kind(#Item item, int b) { this.item = item; this.b ="
            + " (byte) b; } }\n");
    constants.addAll(List.of("#Kind.X.item", "kind.item", "item", "item"));
    return text.toString().replace("#", name);
  }

  private String constant() {
    if (!constants.isEmpty() && random.nextInt(3) > 0) {
      return pick(constants);
    }
    boolean shares = !constants.isEmpty() && random.nextBoolean();
    return "new #Item(%d, %s, %s)"
        .formatted(
            random.nextInt(99),
            shares ? pick(constants) : "null",
            shares ? pick(constants) + ".row" : "new int[] {7, 8}");
  }

  /** The members that the program's class gains. */
  String members() {
    StringBuilder text = new StringBuilder("#Item item = #Held0.I0; #Kind kind = #Kind.Y;\n");
    for (int i = 0; i < CLASSES; i++) {
      text.append(
          "static final class K%d implements %s { %s n = 1;\n"
              .formatted(i, String.join(", ", faces.get(i)), pick(List.of("byte", "int", "long"))));
      for (String face : faces.get(i)) {
        text.append(
            "public int on%s(int x) { n += x * %d; return (int) n; }\n"
                .formatted(face, random.nextInt(9)));
      }
      text.append(
          "}\n%s K%d[] k%<d = {new K%<d(), new K%<d()};\n"
              .formatted(random.nextBoolean() ? "final" : "", i));
    }
    for (String face : FACES) {
      text.append(
          "interface @ { int on@(int x); default int twice@(int x) { return on@(x) + on@(1); } }\n"
              .replace("@", face));
      text.append(
          "@[] view@ = k0; final @[] own@ = {k0[0], k0[1]}; @[] firsts@ = {k0[1], k0[0]};\n"
              .replace("@", face));
    }
    if (isApp) {
      text.append("float real = 0.1f; int[][] rows = {{1}, {2, 3}, {4, 5, 6}, new int[4]};\n");
      text.append(
          "int hash(String s) { int h = 0; for (int i = 0; i < s.length(); i++) h = h * 31 +"
              + " s.charAt(i); return h; }\n");
    }
    return text.toString().replace("#", name);
  }

  /** Statements that report every object's state. */
  String report() {
    StringBuilder text = new StringBuilder("t.put(item.v + kind.b);");
    IntStream.range(0, CLASSES)
        .forEach(i -> text.append("for (K%d k : k%<d) t.put(k.n);".formatted(i)));
    FACES.forEach(
        face ->
            text.append(
                "for (@ k : view@) t.put(k.on@(1)); t.put(own@[1].on@(1));".replace("@", face)));
    return text
        + (isApp
            ? "t.put(Float.floatToIntBits(real)); for (int[] r : rows) for (int v : r) t.put(v);"
            : "");
  }

  /** A statement that never throws, with numbers from a source. */
  String statement(Supplier<String> numbers) {
    int type = random.nextInt(CLASSES);
    String face = pick(faces.get(type));
    String form =
        switch (random.nextInt(isApp ? 12 : 10)) {
          case 0 -> "view@ = " + pick(List.of("k$", "own@", "? > 0 ? k$ : own@")) + ";";
          case 1 -> "{ @[] all = view@; @ one = all[0]; all[0] = all[1]; all[1] = one; }";
          case 2 -> "own@[? & 1] = " + pick(List.of("k$", "view@")) + "[? & 1];";
          case 3 ->
              "System.arraycopy(" + pick(List.of("k$", "view@")) + ", ? & 1, own@, ? & 1, 1);";
          case 4 ->
              "System.arraycopy(firsts@, 0, "
                  + pick(List.of("k0", "firsts" + pick(FACES)))
                  + ", ? & 1, 1);";
          case 5 -> "{ @[] all = k$; all[? & 1] = k$[? & 1]; }";
          case 6 -> "java.util.Arrays.fill(own@, ? & 1, 2, k$[1]);";
          case 7 -> "item = " + pick(constants) + ";";
          case 8 -> "kind = #Kind.values()[? & 3];";
          case 9 -> "if (item.next != null) item = item.next;";
          case 10 -> "rows[? & 3] = rows[? & 3];";
          default ->
              "real "
                  + pick(List.of("+", "-", "*", "/", "%"))
                  + "= "
                  + pick(List.of("?", "? * 0.3f", "(long) ? / real"))
                  + ";";
        };
    return filled(form, type, face, numbers);
  }

  /** An int. */
  String number(Supplier<String> numbers) {
    int type = random.nextInt(CLASSES);
    String face = pick(faces.get(type));
    String form =
        switch (random.nextInt(isApp ? 11 : 8)) {
          case 0 ->
              pick(List.of("view@", "own@", "k$"))
                  + "[? & 1]."
                  + pick(List.of("on@", "twice@"))
                  + "(?)";
          case 1 -> "k$[? & 1].n += ?";
          case 2 -> "view@[? & 1] == " + pick(List.of("k$", "own@")) + "[? & 1] ? 1 : 0";
          case 3 -> "view@ == k$ ? 1 : 0";
          case 4 -> pick(constants) + " == " + pick(constants) + " ? 1 : 0";
          case 5 -> pick(constants) + ".row == #Held" + random.nextInt(3) + ".ROW ? 1 : 0";
          case 6 -> "switch (kind) { case X, W -> ?; default -> kind.b; }";
          case 7 -> "kind.compareTo(#Kind.Z) + " + pick(constants) + ".row[? & 1]";
          case 8 -> "rows[? & 3]" + pick(List.of(".length", "[0]++"));
          case 9 -> "(int) (real * ? + ?)";
          default -> "hash(? + \" of \" + kind + ?)";
        };
    return filled(form, type, face, numbers);
  }

  /** Each question mark becomes a number, but for those of a choice. */
  private String filled(String form, int type, String face, Supplier<String> numbers) {
    return Pattern.compile("\\?(?! (1 :|k\\$ :))")
        .matcher(form)
        .replaceAll(mark -> "((int) " + numbers.get() + ")")
        .replace("@", face)
        .replace("$", "" + type)
        .replace("#", name);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
