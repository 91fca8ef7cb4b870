package org.facet3d.translator;

/** All that is known about a program that has passed the checks, for the writers of C. */
record Analysis(
    Program program,
    Constants constants,
    Reach reach,
    ArrayFlow arrays,
    Footprints footprints,
    Ranges ranges,
    Linkage linkage,
    Names names,
    CTypes types,
    Slices slices) {

  /** Checks and analyses a program, or throws {@link RefusalException}. */
  static Analysis of(Program program, Library library, String appPrefix) {
    Constants constants = new Constants(program);
    Reach reach = new Reach(program, constants);
    new Subset(program, constants, reach, library.advice()).check();
    new MemoryBounds(program, reach, library.advice()).check();
    ArrayFlow arrays = new ArrayFlow(program, reach);
    Footprints footprints = new Footprints(program, reach);
    new Effects(program, reach, arrays, footprints).check();
    Linkage linkage = new Linkage(program, reach);
    Names names = new Names(program, reach, linkage, library.prefix(), appPrefix);
    return new Analysis(
        program,
        constants,
        reach,
        arrays,
        footprints,
        new Ranges(program, constants, reach),
        linkage,
        names,
        new CTypes(names, arrays),
        new Slices(program, reach, footprints));
  }
}
