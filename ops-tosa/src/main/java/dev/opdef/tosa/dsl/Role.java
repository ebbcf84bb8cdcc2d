package dev.opdef.tosa.dsl;

/** A column of the table of supported types. */
public enum Role {
  /** The type of the data that the op works on. */
  TYPE,
  /** The type of the second factor of a product. */
  WEIGHT,
  /** The type of the scales of data in blocks. */
  SCALE,
  /** The type of indices. */
  INDEX,
  /** The type in which sums are formed. */
  ACCUMULATOR,
  /** The type of the result, where it differs from the data's. */
  OUTPUT
}
