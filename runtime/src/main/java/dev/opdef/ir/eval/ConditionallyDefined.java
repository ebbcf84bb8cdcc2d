package dev.opdef.ir.eval;

/**
 * An op whose attributes rule out some data, whatever its meaning makes of them. A family can so
 * check a promise such as "no NaN" once for all its ops.
 */
public interface ConditionallyDefined {
  /**
   * Is called once the op has been evaluated, when the run has the data of its operands and
   * results.
   *
   * @throws Undefined if those are ruled out
   */
  void requireDefined(Evaluation run);
}
