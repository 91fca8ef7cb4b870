public final class NotJava {
  int count = missing; // refused: cannot find symbol; symbol: variable missing; location: class NotJava
  int one = Fixed.ONE; // refused: Fixed is not imported; put "import org.facet3d.math.Fixed;" at the top
  Vector at = new Vector(); // refused: Vector is not imported; put "import org.facet3d.math.Vector;" at the top

  void run(org.facet3d.math.RandomSource random) {
    random.nextInt(); // refused: RandomSource has no method nextInt; did you mean next?
    random.pick(); // refused: RandomSource has no method pick; it has between, hash, next, noise, setSeed
  }
}
