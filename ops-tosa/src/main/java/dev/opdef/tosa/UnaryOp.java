package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;

/** An op that maps each element to one of the same type. */
@Group("Elementwise unary operators")
@SameOperandsAndResultShape
@SameOperandsAndResultElementType
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Describe(member = "output", as = "The mapped elements, in the shape and element type of `input1`.")
public interface UnaryOp extends TensorOp {
  /** The elements, each of which is mapped on its own. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();
}
