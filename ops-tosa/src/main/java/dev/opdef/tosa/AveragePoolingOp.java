package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.ACCUMULATOR;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.LowersAs;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Accumulator;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.ZeroPoint;
import dev.opdef.tosa.dsl.ZeroPointTensor;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.AccumulatingOp;
import dev.opdef.tosa.spirv.rule.ToAccType;
import java.util.List;

/** A pooling that takes the mean. */
@ZeroPoint(of = "input", is = "input_zp")
@ZeroPoint(of = "output", is = "output_zp")
@Column(role = ACCUMULATOR, of = "acc_type")
@Obeys(value = Pooling.MEAN, section = "Meaning")
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
public interface AveragePoolingOp extends PoolingOp {
  /** The zero point of {@code input}, which is taken off each of its elements. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> inputZp();

  /** The zero point of {@code output}, which is added to each mean. */
  @Operand
  @ZeroPointTensor
  Value<TensorType> outputZp();

  /** The type in which the sums are formed, such as {@code i32} or {@code f32}. */
  @Attr
  @Accumulator
  @LowersAs(by = ToAccType.class, in = AccumulatingOp.class)
  Type accType();

  /**
   * {@code acc_type} is {@code i32} for an input of integers, {@code f16} or {@code f32} for {@code
   * f16}, and {@code f32} for {@code bf16} and {@code f32}.
   */
  @Verify
  default void verifyAccumulator(Diagnostics out) {
    Type element = Elements.stored(input());
    List<Type> allowed = List.of();
    if (element instanceof IntegerType) {
      allowed = List.of(IntegerType.I32);
    } else if (element == FloatType.F16) {
      allowed = List.of(FloatType.F16, FloatType.F32);
    } else if (element == FloatType.BF16 || element == FloatType.F32) {
      allowed = List.of(FloatType.F32);
    }
    Elements.requireAccumulator(accType(), allowed, input(), out);
  }
}
