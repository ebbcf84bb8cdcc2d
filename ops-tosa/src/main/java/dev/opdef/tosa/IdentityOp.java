package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Extension.EXT_INT4;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I4;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;

/** Gives its operand unchanged. */
@Op(name = "identity")
@IdentityOnSameType
@Group("Data nodes")
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Supports(
    type = {BOOL, I8, I16, I32},
    profiles = {PRO_INT, PRO_FP})
@Supports(type = I4, extensions = EXT_INT4)
@Supports(type = I48, extensions = EXT_INT16)
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "output", as = "The same tensor.")
@Example(
    value = "%y = tosa.identity %x : (tensor<2xf32>) -> tensor<2xf32>",
    given = "[1.5, -0.0]",
    gives = "[1.5, -0.0]")
public interface IdentityOp extends TensorOp {
  /** The tensor to pass on. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();

  /** Returns the operand, with no copy. */
  @Evaluate
  static Tensor identity(Tensor input, @Of("output") Type type) {
    if (!type.equals(input.elementType())) {
      throw Refusal.noMeaning("it does not convert %s to %s", input.elementType(), type);
    }
    return input;
  }
}
