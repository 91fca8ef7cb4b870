/*
 * Included first by the files whose speed matters. Arduino builds for size, and a library cannot
 * set flags, so they are set here.
 */
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)

/* The pragma hides this, but cannot give back the high registers that it takes from a Cortex-M0+.
 */
#ifdef __OPTIMIZE_SIZE__
#define PREFIX_NO_HIGH_REGISTERS
#endif

/* A loop stays a loop: the memset of a C library built for size stores one byte at a time. */
#pragma GCC optimize("O2", "no-tree-loop-distribute-patterns")

/*
 * The loops are short of registers. These keep values alive no longer than the source does, and
 * save the moves round short inner loops. On a Cortex-M4 they only make the code smaller.
 */
#if __GNUC__ >= 7 && (defined(__thumb__) || defined(__riscv))
#pragma GCC optimize("no-schedule-insns", "no-tree-pre", "no-code-hoisting", "ira-region=one")
/* With no vector unit, vectorising only stops a Cortex-M4 from storing pairs of words. */
#pragma GCC optimize("no-tree-vectorize")
#endif

#endif
