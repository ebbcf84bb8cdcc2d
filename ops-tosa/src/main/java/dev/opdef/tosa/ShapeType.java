package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;

/** A list of sizes that is known when the model is compiled. */
@TypeDef(name = "shape")
@Constraint("Shape with static rank and Index element type")
@Example("!tosa.shape<4>")
public interface ShapeType extends Type {
  /** The number of sizes. */
  @Param
  int rank();

  /** Checks that the rank is not negative. */
  @Verify
  default void verifyRank(Diagnostics out) {
    out.require(rank() >= 0, "invalid rank (must be >= 0): %s", rank());
  }
}
