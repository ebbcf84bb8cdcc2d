package dev.opdef.tosa;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Stated;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.ResolvableShapeOperands;
import dev.opdef.tosa.rule.AttributeSyntax;

/** An op of the tosa dialect. */
@ResolvableShapeOperands
@Format(
    value = "operands `` custom<Attributes>(attr-dict) `:` functional-type(operands, results)",
    custom = AttributeSyntax.class)
public interface TosaOp extends Operation {
  /** Checks the limits of a level that no {@link LevelCheck} states. Validation calls this. */
  @Stated(value = "Validation", overridesOnly = true)
  default void checkLevel(Level level, Diagnostics out) {}

  /**
   * Checks the specification's error conditions that valid IR may break. Strict validation calls
   * this.
   */
  @Stated(value = "Strict validation", overridesOnly = true)
  default void checkErrorConditions(Diagnostics out) {}

  /**
   * Returns whether shape inference may write the inferred shapes into the results. It holds back,
   * as MLIR's does, where they rest on what an operand's unknown sizes must be.
   */
  default boolean hasCertainShape() {
    return true;
  }
}
