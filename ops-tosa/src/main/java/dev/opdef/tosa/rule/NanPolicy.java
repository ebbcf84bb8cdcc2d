package dev.opdef.tosa.rule;

/** What a NaN does among floats that are compared, in the dialect and the instruction set alike. */
public interface NanPolicy {
  /** Returns whether a NaN loses to any number, and does not become the result. */
  boolean ignoresNan();
}
