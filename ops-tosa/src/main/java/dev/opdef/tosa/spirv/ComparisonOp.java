package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.PairsElements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** An instruction that compares pairs of elements. A comparison with NaN is false. */
@Group("Comparison and selection")
@Where(
    members = {"input1", "input2"},
    is = SupportedRank.class,
    elementType = Elements.Arithmetic.class)
@Where(members = "output", is = SupportedRank.class, elementType = Elements.Bool.class)
@PairsElements
@Describe(
    member = "output",
    as = "Whether each pair compares so, in the shape to which the inputs broadcast.")
public interface ComparisonOp extends BroadcastingOp {
  @Override
  default Type outputElementType() {
    return IntegerType.I1;
  }
}
