package org.facet3d.boards.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.facet3d.engine.asset.AssetFormat;

/** An RP2040's modelled {@link Cycles} in a mean frame, and what its flash cache missed. */
public final class CycleReport {
  /** What to say where there is no report. */
  public static final String UNAVAILABLE =
      "RP2040 cycles are left out; they need cc on the PATH, and a QEMU that takes plugins";

  private static final Pattern SYMBOL =
      Pattern.compile("([0-9a-f]+) .*([FO]) \\S+\\t[0-9a-f]+ (?:\\.hidden )?(\\S+)");
  private static final int NAMES_SHOWN = 12;

  /** What a stretch of flash holds. */
  public enum Stored {
    CODE,
    /** Tables, fonts and sprites. */
    CONSTANTS,
    /** All of an asset but its textures. */
    GEOMETRY,
    TEXELS,
    PALETTES;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private record Stretch(Stored content, String name) {}

  private final Cycles cycles;
  private final int frames;

  /** By the address where each starts. It ends where the next does. */
  private final NavigableMap<Long, Stretch> stretches = new TreeMap<>();

  /** Describes a run of some frames, given the files that lay in flash by their addresses. */
  public CycleReport(Cycles cycles, int frames, Map<Long, byte[]> files) {
    this.cycles = cycles;
    this.frames = frames;
    stretches.put(0L, new Stretch(Stored.CODE, "start-up"));
    for (String line : cycles.firmware().inspect("objdump", List.of("-t")).lines().toList()) {
      Matcher symbol = SYMBOL.matcher(line);
      if (symbol.matches()) {
        Stored content = symbol.group(2).equals("F") ? Stored.CODE : Stored.CONSTANTS;
        stretches.put(Long.parseLong(symbol.group(1), 16), new Stretch(content, symbol.group(3)));
      }
    }
    files.forEach(this::addIfAsset);
  }

  private void addIfAsset(long address, byte[] file) {
    ByteBuffer asset = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < AssetFormat.HEADER_BYTES || asset.getInt(0) != AssetFormat.MAGIC) {
      return;
    }
    Map<Integer, Stored> blocks = new TreeMap<>();
    int materials = AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_MATERIALS;
    for (int at = 0; at < asset.getInt(materials + 4); at += AssetFormat.MATERIAL_BYTES) {
      int material = asset.getInt(materials) + at;
      blocks.put(asset.getInt(material + AssetFormat.MATERIAL_TEXELS), Stored.TEXELS);
      blocks.put(asset.getInt(material + AssetFormat.MATERIAL_PALETTE), Stored.PALETTES);
    }
    int clusters = AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_CLUSTERS;
    for (int at = 0; at < asset.getInt(clusters + 4); at += AssetFormat.CLUSTER_BYTES) {
      int cluster = asset.getInt(clusters) + at;
      blocks.put(asset.getInt(cluster + AssetFormat.CLUSTER_DATA), Stored.GEOMETRY);
    }
    for (int section = 0; section < AssetFormat.SECTION_COUNT; section++) {
      int entry = AssetFormat.HEADER_SECTIONS + 8 * section;
      if (asset.getInt(entry + 4) > 0) {
        blocks.put(asset.getInt(entry), Stored.GEOMETRY);
      }
    }
    blocks.put(0, Stored.GEOMETRY);
    blocks.forEach(
        (offset, content) ->
            stretches.put(address + offset, new Stretch(content, content.toString())));
  }

  /** The cycles of a frame. */
  public long perFrame() {
    return cycles.total() / frames;
  }

  /** Those that it would take if flash were as quick as RAM. */
  public long withoutMisses() {
    return cycles.withoutMisses() / frames;
  }

  /** The cycles that a frame loses to misses, by what missed. */
  public Map<Stored, Long> missed() {
    Map<Stored, Long> sums = missedBy(Stretch::content);
    for (Stored content : Stored.values()) {
      sums.putIfAbsent(content, 0L);
    }
    return sums;
  }

  private <K> Map<K, Long> missedBy(Function<Stretch, K> key) {
    Map<K, Long> sums = new TreeMap<>();
    cycles
        .misses()
        .forEach(
            (address, count) ->
                sums.merge(key.apply(stretches.floorEntry(address).getValue()), count, Long::sum));
    sums.replaceAll((unused, count) -> count * Cycles.MISS_CYCLES / frames);
    return sums;
  }

  /** The cycles of a frame by their cause, which add up to all of them but for rounding. */
  public Map<String, Long> causes() {
    Map<String, Long> causes = new LinkedHashMap<>();
    causes.put("instructions", withoutMisses());
    missed().forEach((content, lost) -> causes.put(content + " misses", lost));
    return causes;
  }

  /** The causes, and the functions and tables that missed most, for a person to read. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of("      cycles  on an RP2040, by a model"));
    causes().forEach((cause, count) -> lines.add(line(count, cause)));
    lines.add("\n      cycles  lost to misses in");
    missedBy(Stretch::name).entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(NAMES_SHOWN)
        .forEach(entry -> lines.add(line(entry.getValue(), entry.getKey())));
    return lines;
  }

  private static String line(long count, String label) {
    return String.format(Locale.ROOT, "%,12d  %s", count, label);
  }
}
