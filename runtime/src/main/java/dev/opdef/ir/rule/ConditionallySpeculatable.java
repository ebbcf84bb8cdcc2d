package dev.opdef.ir.rule;

/**
 * An op that decides for itself whether it may run where it would not have run, as a division does
 * by its divisor.
 */
public interface ConditionallySpeculatable {
  /** Returns whether this op ends, and is defined, whatever values its operands take. */
  boolean isSpeculatable();
}
