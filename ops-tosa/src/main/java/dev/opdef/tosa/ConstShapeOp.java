package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.IndexElements;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.upgrade.NameForms;
import java.util.Arrays;
import java.util.function.Function;

/** Gives a constant shape. */
@Op(name = "const_shape")
@ConstantLike
@Formerly(NameForms.ConstantValue.class)
@Supports(profiles = {PRO_INT, PRO_FP})
@Describe(member = "output", as = "The numbers as a shape, `!tosa.shape<N>`.")
@Example(
    value =
        """
        %y = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>""",
    gives = "[2, 3]")
public interface ConstShapeOp extends ShapeOp {
  /**
   * The numbers, as {@code dense<[2, 3]> : tensor<2xindex>}. In Java, {@code
   * ConstShapeOp.valuesOf(2, 3)} makes them.
   */
  @Attr
  @IndexElements
  ElementsAttribute values();

  /** Returns numbers in the form that the op holds them in. */
  static ElementsAttribute valuesOf(long... numbers) {
    return DenseElementsAttribute.ofLongs(TensorType.of(IndexType.INDEX, numbers.length), numbers);
  }

  /** Returns the type that the builder gives the result. */
  @Infer(verified = false)
  default ShapeType inferOutput(Diagnostics out) {
    return ShapeValues.typeOf(values().type().shape().elementCount(), out);
  }

  /**
   * {@code values} has rank 1, and {@code N} numbers for a {@code !tosa.shape<N>}. The empty shape
   * may also have one number, as MLIR writes it.
   */
  @Verify
  default void verifyLength(Diagnostics out) {
    Shape held = values().type().shape();
    int rank = output().type().rank();
    out.require(
        held.rank() == 1 && (held.dim(0) == rank || (rank == 0 && held.dim(0) == 1)),
        "needs values of type 'tensor<%sxindex>' for its result, but got '%s'",
        rank,
        values().type());
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    return Arrays.copyOf(((DenseElementsAttribute) values()).toLongArray(), output().type().rank());
  }

  /** Any numbers pass, negative ones too. */
  @Override
  default void checkErrorConditions(Diagnostics out) {}
}
