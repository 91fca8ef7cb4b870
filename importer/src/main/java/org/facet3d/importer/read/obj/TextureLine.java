package org.facet3d.importer.read.obj;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What follows map_Kd in a material library: options, then a file name that may hold spaces. */
record TextureLine(String name, double[] scale, double[] offset, boolean clamp) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");
  private static final Pattern WORD_OPTION =
      Pattern.compile("-(blendu|blendv|cc|clamp|imfchan|type|colorspace)");

  /** How many numbers, at most, each of the other options takes. */
  private static final Map<String, Integer> NUMBER_OPTIONS =
      Map.of("-s", 3, "-o", 3, "-t", 3, "-mm", 2, "-bm", 1, "-boost", 1, "-texres", 1);

  private static final int MAX_WORDS = 64;

  static TextureLine parse(String line) {
    double[] scale = {1, 1, 1};
    double[] offset = {0, 0, 0};
    boolean clamp = false;
    String[] words = line.split("(?<= )(?! )", MAX_WORDS);
    int at = 0;
    while (at < words.length - 1) {
      String option = words[at].strip().toLowerCase(Locale.ROOT);
      if (WORD_OPTION.matcher(option).matches()) {
        clamp |= option.equals("-clamp") && words[at + 1].strip().equalsIgnoreCase("on");
        at += 2;
      } else if (NUMBER_OPTIONS.containsKey(option)) {
        double[] values =
            option.equals("-s") ? scale : option.equals("-o") ? offset : new double[3];
        at++;
        for (int i = 0; i < NUMBER_OPTIONS.get(option) && isValue(words, at); i++) {
          values[i] = Double.parseDouble(words[at++].replace(',', '.'));
        }
      } else {
        break;
      }
    }
    String name = String.join("", Arrays.copyOfRange(words, at, words.length));
    return new TextureLine(name.replaceFirst("(?<=\\.\\w{3,4}) +#.*", ""), scale, offset, clamp);
  }

  boolean moves() {
    return scale[0] != 1 || scale[1] != 1 || offset[0] != 0 || offset[1] != 0;
  }

  /** The last word is always part of the name. */
  private static boolean isValue(String[] words, int at) {
    return at < words.length - 1 && NUMBER.matcher(words[at].strip()).matches();
  }
}
