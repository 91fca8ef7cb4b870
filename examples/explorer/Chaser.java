import org.facet3d.app.Device;
import org.facet3d.collision.Query;
import org.facet3d.engine.Scene;
import org.facet3d.math.Fixed;
import org.facet3d.math.Floats;
import org.facet3d.math.Vector;

/** Moves the camera after the hero, and in front of whatever would come between them. */
final class Chaser {
  private static final int DISTANCE = Floats.toFixed(4.2f);
  private static final int ABOVE_FEET = Floats.toFixed(1.4f);
  private static final int CLEARANCE = Floats.toFixed(0.3f);
  private static final int PITCH = Fixed.degrees(13);

  private final Query query;
  private final Vector target = new Vector();
  private final Vector back = new Vector();
  private int yaw;
  private int distance = DISTANCE;

  Chaser(Scene scene, Query query) {
    this.query = query;
    target.y = ABOVE_FEET;
    scene.camera().setPerspective(Fixed.degrees(66));
  }

  /** Eases towards looking along a heading. */
  void follow(Device device, Vector feet, int heading) {
    int fraction = Math.min(device.perSecond(Fixed.of(6)), Fixed.ONE);
    // The cast takes the short way round.
    yaw += Fixed.multiply((short) (heading - yaw), fraction);
    target.set(feet.x, Fixed.mix(target.y, Math.max(feet.y, 0) + ABOVE_FEET, fraction), feet.z);

    back.set(Fixed.sin(yaw), Fixed.divide(Fixed.sin(PITCH), Fixed.cos(PITCH)), Fixed.cos(yaw));
    int room =
        query.castRay(target, back, DISTANCE) == null ? DISTANCE : query.distance() - CLEARANCE;
    distance = Math.min(Fixed.mix(distance, DISTANCE, fraction), Math.max(room, CLEARANCE));
    device.camera().setTarget(target.x, target.y, target.z);
    device.camera().orbit(yaw, PITCH, distance);
  }
}
