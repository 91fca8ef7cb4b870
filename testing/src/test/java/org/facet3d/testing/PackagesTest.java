package org.facet3d.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackagesTest {
  /** A package of over about 30 classes is hard to take in, and wants splitting. */
  private static final int MAX_CLASSES = 32;

  private static final Pattern DECLARATION =
      Pattern.compile("(?m)^ *(?:[a-z]+ )*(?:class|record|enum|@?interface) ([A-Z]\\w*)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package (.*);");
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?(org\\.facet3d[a-z0-9.]*)\\.[A-Z]");

  @Test
  void noPackageIsInACycle() throws IOException {
    Map<String, Set<String>> uses = new TreeMap<>();
    for (Path file : sources()) {
      String text = Files.readString(file);
      String own = PACKAGE.matcher(text).results().findFirst().orElseThrow().group(1);
      Set<String> used = uses.computeIfAbsent(own, name -> new TreeSet<>());
      IMPORT.matcher(text).results().forEach(match -> used.add(match.group(1)));
      used.remove(own);
    }
    assertTrue(uses.size() > 50);
    // Take away packages that use none of those left. Only a cycle, and what uses it, stays.
    while (uses.values().removeIf(used -> used.stream().noneMatch(uses::containsKey))) {
      uses.values().forEach(used -> used.retainAll(uses.keySet()));
    }
    assertEquals(Map.of(), uses);
  }

  @Test
  void noTwoClassesOfAModuleShareAName() throws IOException {
    Map<Path, Path> seen = new HashMap<>();
    for (Path file : sources()) {
      Path module = Checkout.root().relativize(file).getName(0);
      for (MatchResult declared : DECLARATION.matcher(Files.readString(file)).results().toList()) {
        assertNull(
            seen.put(module.resolve(declared.group(1)), file), declared.group(1) + " in " + file);
      }
    }
    assertTrue(seen.size() > sources().size(), "nested classes count too");
  }

  @Test
  void noPackageIsTooLarge() throws IOException {
    Map<Path, Integer> sizes = new TreeMap<>();
    sources().forEach(file -> sizes.merge(file.getParent(), 1, Integer::sum));
    sizes.values().removeIf(size -> size <= MAX_CLASSES);
    assertEquals(Map.of(), sizes);
  }

  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    try (Stream<Path> modules = Files.list(Checkout.root())) {
      for (Path folder :
          modules.map(module -> module.resolve("src/main/java")).filter(Files::exists).toList()) {
        try (Stream<Path> files = Files.walk(folder)) {
          files.filter(file -> file.toString().matches(".*[A-Z]\\w*\\.java")).forEach(sources::add);
        }
      }
    }
    return sources;
  }
}
