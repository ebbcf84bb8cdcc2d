package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.StructType;
import dev.opdef.tosa.internal.shape.MatrixShapes;
import dev.opdef.tosa.spirv.rule.TensorPair;

/** A discrete Fourier transform over the last two dimensions, whose sizes are powers of two. */
@Group("Tensor operators")
@Obeys(MatrixShapes.FOURIER)
public interface FourierOp extends LocallyBoundedOp {
  /** The real parts, {@code [N, H, W]}. */
  @Operand
  @HasRank(3)
  @HasElementType(F32.class)
  Value<ArmTensorType> inputReal();

  /** The real parts and the imaginary parts, as the two members of a struct. */
  @Result
  @TensorPair
  Value<StructType> output();

  /** Returns the shape of each member of the result. */
  Shape partShape(Diagnostics out);

  /** Returns the result's type. */
  @Infer(verified = false)
  default StructType inferOutput(Diagnostics out) {
    ArmTensorType part = Operands.tensor(partShape(out), FloatType.F32);
    return StructType.of(part, part);
  }

  /** Each member of the result has the sizes that its description gives, or all sizes unknown. */
  @Verify
  default void partsHaveTheirShape(Diagnostics out) {
    for (Type part : output().type().memberTypes()) {
      Operands.requireShape((ArmTensorType) part, partShape(out), out);
    }
  }
}
