package org.facet3d.desktop.app;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.facet3d.app.App;
import org.facet3d.app.Settings;
import org.facet3d.app.Setup;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.UserFolders;
import org.facet3d.device.Raw;
import org.facet3d.engine.Renderer;
import org.facet3d.importer.BadInputException;
import org.facet3d.math.Floats;
import org.facet3d.translator.AllocationLog;
import org.facet3d.translator.CachedTranslator;
import org.facet3d.translator.DiskCache;
import org.facet3d.translator.Translation;
import org.facet3d.translator.Translator;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.RefusalException;
import org.facet3d.translator.source.Source;
import org.facet3d.translator.source.WholeApp;

/** An app that has been compiled and found to be device Java. */
public final class CompiledApp {
  private static final int LONGEST_SIDE = Renderer.LARGEST_PANEL;
  private static final int MAX_DRAWINGS = 100_000;
  private static final int MAX_BUFFER_BYTES = 16 << 20;

  /** Gives every app the same name in C. Its own is spelt as no class of a user's would be. */
  private static final String LAUNCHER =
      """
      %s
      public final class Facet_launcher {
        private Facet_launcher() {}

        /** Makes the app. */
        public static org.facet3d.app.App launch() {
          return new %s();
        }
      }
      """;

  /** Stands for an app that asks for nothing. */
  @Setup
  private static final class Plain {}

  private final Path file;
  private final List<Source> sources;
  private final Constructor<? extends App> constructor;
  private final Translation translation;
  private final ClassLoader loader;
  private final Setup setup;

  private CompiledApp(Path file) {
    this.file = file;
    sources = AppSources.of(file);
    loader = WatchedLoops.loadWatched(sources);
    // On the desktop, a misuse that a board would pass over is reported with its line.
    loader.setDefaultAssertionStatus(true);
    App.class.getClassLoader().setPackageAssertionStatus(App.class.getPackageName(), true);
    constructor = constructorOf(loader);
    Class<?> type = constructor.getDeclaringClass();
    setup = (type.isAnnotationPresent(Setup.class) ? type : Plain.class).getAnnotation(Setup.class);
    requireSetup("width", setup.width(), 1, LONGEST_SIDE);
    requireSetup("height", setup.height(), 1, LONGEST_SIDE);
    requireSetup("pace", setup.pace(), 4, 1000);
    requireSetup("drawings", setup.drawings(), 0, MAX_DRAWINGS);
    requireSetup("bufferBytes", setup.bufferBytes(), 0, MAX_BUFFER_BYTES);
    DiskCache cache = new DiskCache(UserFolders.cache().resolve("translations"));
    WholeApp whole = new WholeApp(withCompanions(), loader, AppRules.RESERVED);
    translation = new CachedTranslator(cache).translateWhole(engine(), "app", whole);
  }

  /**
   * Compiles an app's file, with the classes beside it that it uses.
   *
   * @throws BadInputException with a line for each mistake; if they have places, its cause is a
   *     {@link RefusalException} that lists them
   */
  public static CompiledApp compile(Path file) {
    if (!file.toString().endsWith(".java")) {
      throw new BadInputException(file + ": an app is a .java file; name the one with its class");
    }
    try {
      return new CompiledApp(file);
    } catch (RefusalException refusal) {
      throw new BadInputException(refusal.getMessage(), refusal);
    }
  }

  /** Compiles and translates a source for nothing, which makes the next {@link #compile} quick. */
  public static void warmUp(Source app) {
    WatchedLoops.loadWatched(List.of(app));
    Translator.translateApp(engine(), "app", List.of(app));
  }

  /** The app's own file. */
  public Path file() {
    return file;
  }

  /** The app's class. */
  public Class<? extends App> type() {
    return constructor.getDeclaringClass();
  }

  /** The app as C, with the prefix {@code app}; {@code app_facet_launcher_launch} makes it. */
  public Translation translation() {
    return translation;
  }

  /** The degrees to turn its picture on a panel, which lays a landscape app on a portrait one. */
  public int rotationOn(int panelWidth, int panelHeight, int usual) {
    AppPanel seen = AppPanel.ofPanel(panelWidth, panelHeight, Panel.RGB565, usual / 90);
    boolean isCropped = setup.width() > seen.width() && seen.width() < seen.height();
    return setup.width() > setup.height() && isCropped ? (usual + 90) % 360 : usual;
  }

  /** The screen that the app asks for. */
  public AppPanel panel() {
    return new AppPanel(setup.width(), setup.height(), setup.mono() ? Panel.MONO : Panel.RGB565, 0);
  }

  /** Whether its C has a name that a pattern matches, as when it calls part of the library. */
  public boolean mentions(String pattern) {
    Pattern name = Pattern.compile("\\b(" + pattern + ")\\b");
    return translation.files().values().stream().anyMatch(text -> name.matcher(text).find());
  }

  /** What the app asks for. */
  public Setup setup() {
    return setup;
  }

  /** The updates a second that the app asks for. */
  public int pace() {
    return setup.pace();
  }

  /** The milliseconds that pass before a frame at that pace, rounded without drift. */
  public int elapsedBefore(int frame) {
    return (int) ((frame + 1L) * 1000 / pace() - frame * 1000L / pace());
  }

  /** The settings that the app asks for, on some screen. */
  public Settings settingsFor(AppPanel panel) {
    Settings settings = new Settings(panel.width(), panel.height());
    settings.mono = panel.isMono();
    settings.drawings = setup.drawings();
    if (setup.bufferBytes() > 0) {
      settings.bufferBytes = setup.bufferBytes();
    }
    return settings;
  }

  /** The app and the engine once more, as classes that report to the {@link AllocationLog}. */
  ClassLoader loadLogged() {
    return AllocationLog.load(engine(), translation, loader);
  }

  App instantiate() {
    try {
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw AppFaults.blame(e.getCause(), sources);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Runs some of the app's code, and turns its failure into a message with the user's line. */
  <T> T guard(Supplier<T> code) {
    try {
      return code.get();
    } catch (RuntimeException | AssertionError | ExceptionInInitializerError failure) {
      throw AppFaults.blame(failure, sources);
    }
  }

  private static Library engine() {
    return new Library("facet", "", Source.bundledWith(Raw.class), AppRules.ADVICE, List.of());
  }

  private Constructor<? extends App> constructorOf(ClassLoader loader) {
    String name = AppSources.className(sources.get(0));
    try {
      Class<?> type = loader.loadClass(name);
      if (!App.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
        throw new BadInputException(
            file + ": " + name + " is not an app; make it a final class that implements App");
      }
      Constructor<? extends App> found = type.asSubclass(App.class).getDeclaredConstructor();
      found.setAccessible(true);
      if (Modifier.isPrivate(found.getModifiers())) {
        throw new NoSuchMethodException();
      }
      return found;
    } catch (ClassNotFoundException e) {
      throw new BadInputException(file + ": it has no class " + name + "; rename one of them", e);
    } catch (NoSuchMethodException e) {
      throw new BadInputException(
          file + ": " + name + " cannot be made; give it a public constructor with no parameters",
          e);
    }
  }

  /** The launcher is first, so that it has the first claim to its name in C. */
  private List<Source> withCompanions() {
    String home = type().getPackageName();
    String text =
        LAUNCHER.formatted(home.isEmpty() ? "" : "package " + home + ";", type().getSimpleName());
    List<Source> all = new ArrayList<>(sources);
    all.add(0, new Source("Facet_launcher.java", text));
    if (sources.stream().anyMatch(source -> source.text().contains(Floats.class.getSimpleName()))) {
      all.addAll(Source.bundledWith(Floats.class, "META-INF/app-java"));
    }
    return all;
  }

  private void requireSetup(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new BadInputException(
          "%s: @Setup's %s is %d; make it %d to %d".formatted(file, name, value, min, max));
    }
  }
}
