package org.facet3d.cli;

import java.nio.file.Path;
import java.util.Arrays;
import org.facet3d.desktop.Png;
import org.facet3d.desktop.app.Wireframes;
import org.facet3d.fidget.MeshActor;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "wire",
    description = "Draw one 128x64 Cyber Fidget frame of a wireframe, in the Fidget's own units.",
    footer = {
      "  facet convert examples/models/car.glb -o car.cfmesh.json",
      "  facet wire car.cfmesh.json --rotation 40,0,0 --depth 255 -o car.png"
    })
final class WireCommand implements Runnable {
  private final MeshActor actor = new MeshActor();

  @Spec private CommandSpec command;
  @Mixin private Console console;

  @Parameters(paramLabel = "MESH", description = "A .cfmesh.json file.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.png",
      description = "The picture to write.")
  private Path output;

  @Option(
      names = "--at",
      paramLabel = "X,Y",
      description = "The pixel of the model's origin; 64,32 by default.")
  private String at = "64,32";

  @Option(
      names = "--scale",
      paramLabel = "Q8",
      description = "0 to 65535; the default, 256, is normal size.")
  private String scale = "256";

  @Option(
      names = "--rotation",
      paramLabel = "YAW,PITCH,ROLL",
      description = "256 to the turn; 0,0,0 by default.")
  private String rotation = "0,0,0";

  @Option(
      names = "--depth",
      paramLabel = "D",
      description = "1 to 255, or 0 for no perspective; 48 by default.")
  private String depth = "48";

  @Override
  public void run() {
    Outputs.ending(command, output, ".png");
    int[] place = numbers("--at", at, 2, Short.MIN_VALUE, Short.MAX_VALUE);
    int[] angles = numbers("--rotation", rotation, 3, -255, 255);
    actor.setPos(place[0], place[1]);
    actor.setRotation(angles[0], angles[1], angles[2]);
    actor.setScaleQ8(numbers("--scale", scale, 1, 0, 65535)[0]);
    actor.setPerspective(numbers("--depth", depth, 1, 0, 255)[0]);
    CfMesh mesh = CfMeshJson.read(file);
    console.warn(mesh.warnings());
    actor.setMesh(Wireframes.meshOf(mesh));
    Png.write(Wireframes.picture(actor), output);
  }

  private int[] numbers(String option, String text, int count, int min, int max) {
    String[] parts = text.split(",", -1);
    try {
      if (parts.length != count) {
        String form = command.findOption(option).paramLabel();
        throw new TypeConversionException("expected " + form + " but was '" + text + "'");
      }
      return Arrays.stream(parts).mapToInt(part -> Values.whole(part.strip(), min, max)).toArray();
    } catch (TypeConversionException e) {
      throw new ParameterException(command.commandLine(), option + ": " + e.getMessage(), e);
    }
  }
}
