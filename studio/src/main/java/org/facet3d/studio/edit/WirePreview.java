package org.facet3d.studio.edit;

import java.awt.image.BufferedImage;
import java.util.Map;
import org.facet3d.desktop.app.Wireframes;
import org.facet3d.fidget.MeshActor;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.Meta;
import org.facet3d.importer.export.FidgetView;
import org.facet3d.math.Vector;
import org.facet3d.studio.message.Packet;

/** Draws the wireframe being edited as a Cyber Fidget would. */
public final class WirePreview {
  /** A shape, turned by angles of 256 to the turn. */
  public record TurnedShape(Shape shape, int yaw, int pitch) {}

  private WirePreview() {}

  /** The frame, with how many lines can blink out and the view that would show all. */
  public static byte[] draw(TurnedShape request) {
    CfMesh mesh = request.shape().toMesh(Meta.named("preview"));
    MeshActor actor = actorOf(mesh, request.shape().scale(), request.shape().depth());
    long blinking =
        mesh.lines().stream()
            .filter(line -> canBlink(actor, mesh, line.from()) || canBlink(actor, mesh, line.to()))
            .count();
    actor.setRotation(request.yaw(), request.pitch(), 0);
    return Packet.of(
        Map.of("blinking", blinking, "fit", FidgetView.showing(mesh.points())),
        Wireframes.picture(actor));
  }

  /** A small picture that shows the whole of a wireframe. */
  public static BufferedImage thumbnail(CfMesh mesh) {
    FidgetView view = FidgetView.showing(mesh.points());
    MeshActor actor = actorOf(mesh, view.scale(), view.depth());
    actor.setRotation(24, 236, 0);
    return Wireframes.picture(actor);
  }

  private static MeshActor actorOf(CfMesh mesh, int scale, int depth) {
    MeshActor actor = new MeshActor();
    actor.setMesh(Wireframes.meshOf(mesh));
    actor.setPos(64, 32);
    actor.setScaleQ8(scale);
    actor.setPerspective(depth);
    return actor;
  }

  /** Asks an unturned actor about the nearest place to which any turn can bring a point. */
  private static boolean canBlink(MeshActor unturned, CfMesh mesh, int index) {
    CfMesh.Point point = mesh.points().get(index);
    int radius = (int) Math.ceil(Math.hypot(point.x(), Math.hypot(point.y(), point.z())));
    return !unturned.projectPoint(0, 0, -radius, new Vector());
  }
}
