package org.facet3d.benchmarks;

import org.facet3d.boards.scene.FrameScene;
import org.facet3d.collision.Body;
import org.facet3d.collision.Query;
import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Display;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Scene;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * Asks one question a frame, all the way round a road in a level of 20 by 20 pieces, and sends the
 * answer as pixels. The asset is a straight, a corner and a forest, one after another. The settings
 * are the question and the lengths of the three.
 */
public final class CollisionScene implements FrameScene {
  /** What is timed, if not the drive along the road, which is 0. */
  public static final int SCRAPE = 1;

  public static final int GROUND = 2;
  public static final int RAY = 3;
  public static final int OVERLAP = 4;

  /** A lap, in frames. */
  public static final int FRAMES = 400;

  private static final int SIDE = 20;
  private static final int PIECE = 10 * Fixed.ONE;

  /** The road runs through these rows and columns. */
  private static final int FIRST = 8;

  private static final int LAST = 11;
  private static final int PACE = 4 * (LAST - FIRST) * PIECE / FRAMES;

  private final Display display;
  private final int question;
  private final Scene scene = new Scene(SIDE * SIDE);
  private final Body body = new Body(scene, Fixed.HALF, 9 * Fixed.ONE / 5);
  private final Query query = new Query(scene);
  private final Vector place = new Vector();
  private final Vector way = new Vector();
  private final byte[] answer = new byte[12];

  /** Lays the level out. */
  public CollisionScene(Display display, @Const byte[] kit, @Const int[] settings) {
    this.display = display;
    question = settings[0];
    Asset straight = open(kit, 0, settings[1]);
    Asset corner = open(kit, settings[1], settings[2]);
    Asset forest = open(kit, settings[1] + settings[2], settings[3]);
    for (int z = 0; z < SIDE; z++) {
      for (int x = 0; x < SIDE; x++) {
        boolean runsAlongZ = (x == FIRST || x == LAST) && z >= FIRST && z <= LAST;
        boolean runsAlongX = (z == FIRST || z == LAST) && x >= FIRST && x <= LAST;
        if (runsAlongZ && runsAlongX) {
          add(corner, x, z, z == FIRST ? (x == FIRST ? 1 : 0) : x == FIRST ? 2 : 3);
        } else {
          add(runsAlongZ || runsAlongX ? straight : forest, x, z, runsAlongX ? 1 : 0);
        }
      }
    }
    follow(0, 0);
    body.setPosition(place.x, Fixed.ONE, place.z);
    body.move(0, -2 * Fixed.ONE, 0);
  }

  @Override
  public void drawFrame(int index) {
    // Scraping aims beyond the outer barrier.
    follow(index + 1, question == SCRAPE ? 5 * Fixed.ONE : 0);
    Vector result = query.point();
    if (question == GROUND) {
      query.findGround(place.x, 3 * Fixed.ONE, place.z);
    } else if (question == RAY) {
      place.y = 3 * Fixed.ONE;
      way.set(Fixed.sin(index * 1000), -Fixed.ONE / 8, Fixed.cos(index * 1000));
      query.castRay(place, way, 40 * Fixed.ONE);
    } else if (question == OVERLAP) {
      query.findOverlap(place.x, Fixed.HALF, place.z, Fixed.ONE);
    } else {
      result = body.position();
      int max = PACE + PACE / 2;
      body.move(
          Fixed.clamp(place.x - result.x, -max, max),
          -Fixed.ONE / 20,
          Fixed.clamp(place.z - result.z, -max, max));
    }
    Raw.put32(answer, Raw.address(answer, 0), result.x);
    Raw.put32(answer, Raw.address(answer, 4), result.y);
    Raw.put32(answer, Raw.address(answer, 8), result.z);
    display.send(0, 0, 6, 1, answer);
  }

  /** Finds the place on the road at a frame, some way outside its middle. */
  private void follow(int frame, int outside) {
    int half = (LAST - FIRST) * PIECE / 2 + outside;
    int along = half / (FRAMES / 8) * (frame % (FRAMES / 4)) - half;
    int side = frame / (FRAMES / 4) % 4;
    int sign = side < 2 ? 1 : -1;
    int middle = (FIRST + LAST) * PIECE / 2;
    place.set(
        middle + sign * (side % 2 == 0 ? along : half),
        0,
        middle + sign * (side % 2 == 0 ? -half : along));
    if (frame == 0) {
      place.x += Fixed.ONE;
    }
  }

  private void add(Asset asset, int x, int z, int quarterTurns) {
    Instance piece = new Instance(asset);
    piece.setScale(asset.sourceRadius());
    piece.setPosition(
        x * PIECE, Fixed.multiply(asset.halfSize(1), asset.sourceRadius()), z * PIECE);
    piece.setRotation(quarterTurns * Fixed.QUARTER_TURN, 0, 0);
    scene.add(piece);
  }

  private static Asset open(@Const byte[] kit, int start, int length) {
    byte[] bytes = new byte[length];
    System.arraycopy(kit, start, bytes, 0, length);
    Asset asset = new Asset();
    asset.open(bytes, length);
    return asset;
  }
}
