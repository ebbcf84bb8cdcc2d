package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.CompileTimeConstant;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor1D;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;

/**
 * Looks each integer up in a table.
 *
 * <p>This is how a quantized network computes functions such as the sigmoid.
 */
@Op(name = "table")
@LowersTo(dev.opdef.tosa.spirv.TableOp.class)
@Group("Elementwise binary operators")
@CompileTimeConstant("table")
@Column(
    role = TYPE,
    of = {"input1", "table"})
@Column(role = OUTPUT, of = "output")
@Supports(type = I8, output = I8, profiles = PRO_INT)
@Supports(type = I16, output = I32, extensions = EXT_INT16)
@Describe(
    member = "output",
    as =
        "What is found, in the shape of `input1`: `i8` for 8-bit inputs, and `i32`"
            + " for 16-bit ones.")
@Obeys(value = Parameterized.LOOK_UP, section = "Meaning")
@UndefinedIf(UndefinedCases.TABLE_STEP)
@Obeys(value = ElementwiseShapes.TABLE, section = "Strict validation")
@Example(
    value =
        """
        %times = tosa.const_shape {values = dense<64> : tensor<1xindex>} : ()
            -> !tosa.shape<1>
        %table = tosa.tile %four, %times : (tensor<4xi8>, !tosa.shape<1>) -> tensor<256xi8>
        %y = tosa.table %x, %table : (tensor<3xi8>, tensor<256xi8>) -> tensor<3xi8>""",
    given = {"[10, 20, 30, 40]", "[-128, 1, 127]"},
    gives = "[10, 20, 40]")
public interface TableOp extends TensorOp {
  /** The integers to look up, of 8 or 16 bits. */
  @Operand
  @NumberTensor
  Value<TensorType> input1();

  /** The entries, in the element type of {@code input1}, from that for the least input up. */
  @Operand
  @Tensor1D
  Value<TensorType> table();

  @Override
  default Type outputElementType() {
    return Elements.integerWidth(input1()) == 16 ? IntegerType.I32 : Elements.of(table());
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    ElementwiseShapes.requireTable(table().type().shape(), Elements.integerWidth(input1()), out);
  }

  /** Returns what the table has for each element. */
  @Evaluate
  static Tensor lookUp(Tensor input, Tensor table, @Of("output") Type type) {
    return Parameterized.lookUp(input, table, type);
  }
}
