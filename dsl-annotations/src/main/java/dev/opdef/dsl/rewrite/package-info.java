/**
 * What {@link dev.opdef.dsl.Rewrite} rules and folding are declared with.
 *
 * <ul>
 *   <li>Patterns: {@link From}, {@link UsedOnce} and {@link When}.
 *   <li>Laws, which are traits that stand for rules: {@link Involution}, {@link Idempotent}, {@link
 *       Neutral}, {@link Absorbing}, {@link WithItself}, {@link IdentityOnSameType} and {@link
 *       KeepsSplat}. Those of a family hold for its heirs, and those of an op for that op alone.
 *   <li>Traits that hold the canonicalizer back: {@link Costly}, {@link KeepsConstants} and {@link
 *       KeepsBlocks}.
 * </ul>
 *
 * <p>A family can gain any of these without making its compiled heirs stale.
 *
 * <h2>Literals</h2>
 *
 * <p>{@code "0"}, {@code "-1"}, {@code "true"}, {@code "false"} and the signed extremes {@code
 * "smin"} and {@code "smax"} stand only for integers. {@code "1.0"}, {@code "-0.0"}, {@code "inf"}
 * and {@code "-inf"} stand only for floats, bit for bit. None stands for a quantized number.
 */
@NullMarked
package dev.opdef.dsl.rewrite;

import org.jspecify.annotations.NullMarked;
