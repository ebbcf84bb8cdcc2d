package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.Role.OUTPUT;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.ResultsBroadcastableShape;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.BoolTensor;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Supports;

/** An op that compares pairs of elements. A comparison with a NaN is false. */
@Group("Comparison and selection")
@Where(members = "output", is = BoolTensor.class)
@SameOperandsElementType
@ResultsBroadcastableShape
@SameOperandsAndResultRank
@Column(role = OUTPUT, of = "output")
@Supports(type = I32, output = BOOL, profiles = PRO_INT)
@Supports(
    type = {F16, F32},
    output = BOOL,
    profiles = PRO_FP)
@Supports(type = BF16, output = BOOL, extensions = EXT_BF16)
@Supports(type = I64, output = BOOL, since = V1_1_DRAFT, extensions = EXT_INT64)
@Describe(
    member = "output",
    as = "Whether each pair compares so, in the shape to which the inputs broadcast.")
public interface ComparisonOp extends BinaryOp {
  @Override
  default Type outputElementType() {
    return IntegerType.I1;
  }
}
