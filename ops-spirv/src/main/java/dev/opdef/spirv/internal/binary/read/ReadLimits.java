package dev.opdef.spirv.internal.binary.read;

/** Bounds on what a small binary can expand to, since ids share what text must repeat. */
final class ReadLimits {
  /** How deep types, and constants, may nest. */
  static final int MAX_DEPTH = 100;

  /** How many types one type may be made of, counting each use. */
  static final int MAX_TYPE_SIZE = 1 << 20;

  /** How many numbers all constants may hold, counting each use, in a binary of few words. */
  static final int MIN_CONSTANT_BUDGET = 1 << 24;

  /** How many such numbers each word of a larger binary allows. */
  static final int CONSTANTS_PER_WORD = 16;

  /** How many parts a replicated constant may stand for: as many as an index can reach. */
  static final int MAX_REPLICATED_PARTS = Integer.MAX_VALUE;

  /** How many decorations all groups may give out. */
  static final int MAX_GROUP_DECORATIONS = 1 << 20;

  /** How deep selections and loops nest as regions. Those around them stay flat. */
  static final int MAX_REGION_DEPTH = 48;

  /** How many constructs may try to enclose one block. Without it, deep nests take square time. */
  static final int MAX_SEARCHES = 256;

  /** How deep operations on specialization constants nest in a function; deeper ones get names. */
  static final int MAX_INLINE_DEPTH = 16;

  /**
   * How many such operations all functions repeat, beyond one for each word; the rest get names.
   */
  static final int MIN_INLINED_OPERATIONS = 4096;

  /** How many numbers a constant may have and be repeated in each block, not once in a function. */
  static final int MAX_REPEATED_NUMBERS = 256;

  /** From how many parts on a type counts against what follows. */
  static final int LARGE_TYPE = 1024;

  /**
   * How many types the large types of all operands and results may be made of, in a small binary.
   */
  static final int MIN_TYPE_BUDGET = 1 << 21;

  /** How many such types each word of a larger binary allows. */
  static final int TYPES_PER_WORD = 256;

  private ReadLimits() {}
}
