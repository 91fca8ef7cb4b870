import org.facet3d.app.App;
import org.facet3d.app.Device;
import org.facet3d.engine.Instance;
import org.facet3d.shape.LiveMesh;
import org.facet3d.shape.Shapes;

/** Builds its models in RAM, and drops much of what it makes on the way. */
public final class Litter implements App {
  @Override
  public void begin(Device device) {
    device.openScene(40);
    for (int i = 0; i < 20; i++) {
      int[][] scratch = new int[3][i];
      int[] colors = {0xFF0000, 0x00FF00 + scratch.length};
      device.scene().add(new Instance(Shapes.sphere(colors[i % 2], 6)));
      device.scene().add(new Instance(LiveMesh.ofGrid(2, 2, 1, true).asset()));
    }
  }

  @Override
  public void update(Device device) {}
}
