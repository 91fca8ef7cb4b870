package org.facet3d.importer.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.Placement.Entry;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Writes the header and the layout of a kit or a level. Where a node has many children, those that
 * lie close together get a nameless node between, so that the tree is also one of bounding spheres.
 */
final class LayoutWriter {
  private static final int MAX_CHILDREN = 6;

  /** In the level's radii from its middle; a node's place is cut off a little beyond. */
  static final int FARTHEST_NODE = 31;

  /** A node with a sphere round all that it and its descendants show. */
  private record Branch(Entry node, Vector3dc center, double radius, List<Branch> children) {
    int size() {
      return 1 + children.stream().mapToInt(Branch::size).sum();
    }
  }

  private final Blocks blocks;
  private final List<WrittenPart> parts;
  private final AssetSpace space;
  private final Map<String, Integer> names = new HashMap<>(Map.of("", 0));
  private final List<String> strays = new ArrayList<>();
  private ByteBuffer section;
  private int nodeCount;
  private long triangles;

  LayoutWriter(Blocks blocks, List<WrittenPart> parts, Bounds bounds) {
    if (parts.size() > LayoutFormat.NO_PART) {
      throw new BadInputException(
          "there are over " + LayoutFormat.NO_PART + " different meshes; join some of them");
    }
    this.blocks = blocks;
    this.parts = parts;
    space = AssetSpace.of(bounds).withStoredRadius();
  }

  void write(Blocks.Header header, List<Entry> nodes, String credits, AssetOptions options) {
    List<Branch> top = grouped(nodes.stream().map(this::branch).toList());
    int count = top.stream().mapToInt(Branch::size).sum();
    section =
        Blocks.buffer(
            LayoutFormat.PARTS
                + parts.size() * LayoutFormat.PART_BYTES
                + count * LayoutFormat.NODE_BYTES);
    space.describe(header.fields(), section);
    section.putInt(LayoutFormat.PART_COUNT, parts.size()).putInt(LayoutFormat.NODE_COUNT, count);
    int features = options.keepsEdges() ? AssetFormat.FEATURE_EDGES : 0;
    int shading = 0;
    for (int i = 0; i < parts.size(); i++) {
      Blocks.Header own = parts.get(i).header();
      int at = LayoutFormat.PARTS + i * LayoutFormat.PART_BYTES;
      section.putInt(at + LayoutFormat.NAME, offsetOf(parts.get(i).name()));
      section.putInt(at + LayoutFormat.PART_HEADER, own.offset());
      features |= own.fields().getShort(AssetFormat.HEADER_FEATURES);
      shading = Math.max(shading, own.fields().get(AssetFormat.HEADER_SHADING));
    }
    top.forEach(this::put);
    blocks.addSection(header, AssetFormat.SECTION_LAYOUT, section.array());
    blocks.addSection(header, AssetFormat.SECTION_CREDITS, credits.getBytes(UTF_8));
    header.fields().putShort(AssetFormat.HEADER_FEATURES, (short) features);
    header.fields().put(AssetFormat.HEADER_SHADING, (byte) shading);
    header
        .fields()
        .putInt(AssetFormat.HEADER_TRIANGLES, (int) Math.min(triangles, Integer.MAX_VALUE));
  }

  /** The names of the written nodes that lie too far away to keep their places. */
  List<String> strays() {
    return strays;
  }

  private Branch branch(Entry node) {
    return around(node, grouped(node.children().stream().map(this::branch).toList()));
  }

  private Branch around(Entry node, List<Branch> children) {
    List<Branch> shown = children.stream().filter(child -> child.radius > 0).toList();
    Vector3d center = new Vector3d(node.origin());
    double radius = 0;
    if (node.part() >= 0) {
      Bounds part = parts.get(node.part()).bounds();
      center.add(node.axes().transform(part.center().mul(node.scale(), new Vector3d())));
      radius = part.radius() * Math.abs(node.scale().get(node.scale().maxComponent()));
    } else if (!shown.isEmpty()) {
      Box box = new Box();
      shown.forEach(child -> box.add(child.center, new Vector3d(child.radius)));
      center = box.center();
    }
    for (Branch child : shown) {
      radius = Math.max(radius, center.distance(child.center) + child.radius);
    }
    return new Branch(node, center, radius, children);
  }

  /** The same branches, or up to four groups of them. */
  private List<Branch> grouped(List<Branch> branches) {
    if (branches.size() <= MAX_CHILDREN) {
      return branches;
    }
    List<Branch> groups = new ArrayList<>();
    for (List<Branch> half : Halves.of(branches, Branch::center)) {
      for (List<Branch> quarter : Halves.of(half, Branch::center)) {
        if (quarter.size() <= 2) {
          groups.addAll(quarter);
        } else {
          groups.add(around(Entry.at(space.center(), -1, List.of()), grouped(quarter)));
        }
      }
    }
    return groups;
  }

  private void put(Branch branch) {
    Entry node = branch.node;
    int at =
        LayoutFormat.PARTS
            + parts.size() * LayoutFormat.PART_BYTES
            + nodeCount++ * LayoutFormat.NODE_BYTES;
    if (!node.name().isEmpty()
        && node.origin().distance(space.center()) > FARTHEST_NODE * space.radius()) {
      strays.add(node.name());
    }
    double partRadius = 0;
    if (node.part() >= 0) {
      WrittenPart part = parts.get(node.part());
      partRadius = part.bounds().radius();
      triangles += part.header().fields().getInt(AssetFormat.HEADER_TRIANGLES);
    }
    section.putInt(at + LayoutFormat.NAME, offsetOf(node.name()));
    section.putInt(at + LayoutFormat.NODE_RADIUS, length(branch.radius));
    section.putShort(at + LayoutFormat.NODE_PART, (short) node.part());
    for (int axis = 0; axis < 3; axis++) {
      double middle = space.center().get(axis);
      int field = at + 4 * axis;
      section.putInt(field + LayoutFormat.NODE_CENTER, length(branch.center.get(axis) - middle));
      section.putInt(field + LayoutFormat.NODE_ORIGIN, length(node.origin().get(axis) - middle));
      section.putInt(field + LayoutFormat.NODE_SCALE, length(partRadius * node.scale().get(axis)));
    }
    for (int i = 0; i < 9; i++) {
      long cosine = Math.round(node.axes().getRowColumn(i / 3, i % 3) * Orientation.ONE);
      section.putShort(at + LayoutFormat.NODE_AXES + 2 * i, (short) cosine);
    }
    branch.children.forEach(this::put);
    section.putInt(at + LayoutFormat.NODE_END, nodeCount);
  }

  private int length(double units) {
    return (int) Math.rint(Math.scalb(units / space.radius(), LayoutFormat.LENGTH_BITS));
  }

  private int offsetOf(String name) {
    return names.computeIfAbsent(name, text -> blocks.add((text + "\0").getBytes(UTF_8)));
  }
}
