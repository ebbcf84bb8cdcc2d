package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.OUTPUT;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Column;

/** An op that compares pairs of elements. A comparison with a NaN is false. */
@Group("Comparison and selection")
@Where(members = "output", is = BoolTensor.class)
@SameOperandsElementType
@ResultsBroadcastableShape
@SameOperandsAndResultRank
@Column(role = OUTPUT, of = "output")
public interface ComparisonOp extends BinaryOp {
  @Override
  default Type outputElementType() {
    return IntegerType.I1;
  }
}
