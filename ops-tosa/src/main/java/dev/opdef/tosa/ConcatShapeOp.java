package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.Limit.MAX_SHAPE_LEN;
import static dev.opdef.tosa.Limit.MAX_TENSOR_LIST_SIZE;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Joins shapes end to end. */
@Op(name = "concat_shape")
@LevelCheck(of = "input", max = MAX_TENSOR_LIST_SIZE)
@LevelCheck(of = "output", max = MAX_SHAPE_LEN)
@Supports(since = V1_1_DRAFT, extensions = EXT_SHAPE)
@Describe(member = "output", as = "All their numbers, in a shape as long as they are together.")
@Specification(Editions.DRAFT + "shape.adoc#{lowercase}")
@Example(
    value =
        """
        %a = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
        %b = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.concat_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>""",
    gives = "[4, 2, 3]")
public interface ConcatShapeOp extends ShapeOp {
  /** The shapes, in order: at least one, and none of them empty. */
  @Operand
  List<Value<ShapeType>> input();

  /** Returns the type of the result. */
  @Infer
  default ShapeType inferOutput(Diagnostics out) {
    long[] lengths = input().stream().mapToLong(shape -> shape.type().rank()).toArray();
    out.require(lengths.length > 0, "needs at least one input");
    Sizes.requireAtLeast("the inputs' ranks", lengths, 1, out);
    return ShapeValues.typeOf(Arrays.stream(lengths).sum(), out);
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    return input().stream().map(operands).flatMapToLong(Arrays::stream).toArray();
  }
}
