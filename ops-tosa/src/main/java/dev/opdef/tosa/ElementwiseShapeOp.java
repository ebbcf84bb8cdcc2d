package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.Limit.MAX_RANK;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Editions;

/** Arithmetic on each number of shapes of one length. */
@Supports(since = V1_1_DRAFT, extensions = EXT_SHAPE)
@LevelCheck(of = "output", max = MAX_RANK)
@Specification(Editions.DRAFT + "shape.adoc#{lowercase}")
public interface ElementwiseShapeOp extends ShapeOp {
  /** Returns the type of the result, which is that of each operand. */
  @Infer
  default ShapeType inferOutput(Diagnostics out) {
    ShapeType first = operand(0).as(ShapeType.class).type();
    Type last = operand(operandCount() - 1).type();
    out.require(
        first.equals(last), "operands don't have matching ranks: got '%s' and '%s'", first, last);
    return first;
  }
}
