package org.facet3d.translator.source;

import java.util.List;
import java.util.Set;

/**
 * An app that C only starts, and that also runs on this JVM. Its C has the tables of those very
 * classes, and checks indices and nulls in a debug build.
 *
 * @param sources those that were loaded, and any that only C needs
 * @param classes what {@code Translator.load} gave
 * @param reserved the C names, and the names of files without their endings, of the code round it
 */
public record WholeApp(List<Source> sources, ClassLoader classes, Set<String> reserved) {}
