package dev.opdef.ir.rewrite;

/**
 * How far a rule may change a float, as {@link dev.opdef.dsl.rewrite.Inexact} declares it.
 *
 * @param ulps by how many units in the last place a result may change
 * @param signOfZero whether a zero may change its sign
 * @param nonFinite whether anything may happen if an input or a result is infinite or NaN
 */
public record Tolerance(int ulps, boolean signOfZero, boolean nonFinite) {
  /** Allows no change. */
  public static final Tolerance EXACT = new Tolerance(0, false, false);
}
