package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.Limit.MAX_SHAPE_LEN;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.shape.Sizes;

/** States that two shapes are equal, or can be broadcast to each other. */
@Op(name = "assert_equal_shape")
@Group("Shape operators")
@SameTypeOperands
@LevelCheck(of = "input1", max = MAX_SHAPE_LEN)
@Supports(since = V1_1_DRAFT, extensions = EXT_SHAPE)
@UndefinedIf("the shapes do not match")
@Specification(Editions.DRAFT + "shape.adoc#{lowercase}")
@Example(
    """
    %a = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %b = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    tosa.assert_equal_shape %a, %b {allow_broadcast = true}
        : (!tosa.shape<2>, !tosa.shape<2>) -> ()""")
@Example(
    value =
        """
        %a = tosa.dim %x {axis = 0 : i32} : (tensor<?x?xi8>) -> !tosa.shape<1>
        %b = tosa.dim %x {axis = 1 : i32} : (tensor<?x?xi8>) -> !tosa.shape<1>
        tosa.assert_equal_shape %a, %b {allow_broadcast = false}
            : (!tosa.shape<1>, !tosa.shape<1>) -> ()""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "undefined")
public interface AssertEqualShapeOp extends TosaOp {
  /** One of the shapes. */
  @Operand
  Value<ShapeType> input1();

  /** The other shape, of the same length. */
  @Operand
  Value<ShapeType> input2();

  /** Whether a 1 in either shape matches any number in the other. */
  @Attr
  boolean allowBroadcast();

  /** The shapes match wherever their numbers are known. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    requireEqual(ShapeValues.of(input1(), out), ShapeValues.of(input2(), out), out);
  }

  /** Compares the numbers of a run. */
  @Evaluate
  default void check(long[] left, long[] right) {
    Conditions.require(out -> requireEqual(left, right, out));
  }

  private void requireEqual(long[] left, long[] right, Diagnostics out) {
    for (int i = 0; i < left.length; i++) {
      if (!Sizes.agree(left[i], right[i])
          && !(allowBroadcast() && (left[i] == 1 || right[i] == 1))) {
        throw out.error("does not hold for " + Sizes.text(left) + " and " + Sizes.text(right));
      }
    }
  }
}
