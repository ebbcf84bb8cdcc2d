package dev.opdef.tosa.internal.retype;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.AbsOp;
import dev.opdef.tosa.AddOp;
import dev.opdef.tosa.ComparisonOp;
import dev.opdef.tosa.ConvolutionOp;
import dev.opdef.tosa.IntDivOp;
import dev.opdef.tosa.MatMulOp;
import dev.opdef.tosa.MaximumOp;
import dev.opdef.tosa.MinimumOp;
import dev.opdef.tosa.MulOp;
import dev.opdef.tosa.ReduceSumOp;
import dev.opdef.tosa.RoundingMode;
import dev.opdef.tosa.SubOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Movement;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Gives ops the wider integers that the specification has them work on, where importers write
 * narrower ones. A result that fits its type stays the same.
 */
@PassDef(name = "tosa-widen-integers")
@Example(
    value =
        """
        func.func @f(%x: tensor<4xi8>) -> tensor<4xi8> {
          %y = tosa.abs %x : (tensor<4xi8>) -> tensor<4xi8>
          return %y : tensor<4xi8>
        }""",
    becomes =
        """
        func.func @f(%x: tensor<4xi8>) -> tensor<4xi8> {
          %wide = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi32>
          %abs = tosa.abs %wide : (tensor<4xi32>) -> tensor<4xi32>
          %y = tosa.cast %abs : (tensor<4xi32>) -> tensor<4xi8>
          return %y : tensor<4xi8>
        }""")
public record WidenIntegersPass() implements Transform {
  private static final int BIAS = 2;

  /** The shift that undoes the largest power of two among the multipliers of 16 bits. */
  private static final int SHIFT = 14;

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    List<TensorOp> ops = new ArrayList<>();
    root.walk(TensorOp.class, ops::add);
    ops.forEach(WidenIntegersPass::widen);
  }

  /** Returns whether the pass changes an op. */
  public static boolean appliesTo(Operation op) {
    return isNarrowArithmetic(op) || hasNarrowSums(op) || hasNarrowBias(op);
  }

  private static void widen(TensorOp op) {
    TosaOps before = new TosaOps(Builder.before(op));
    TosaOps after = new TosaOps(Builder.after(op).at(op.location()));
    TensorType result = op.output().type();
    if (isNarrowArithmetic(op)) {
      for (int i = 0; i < Math.max(1, Movement.elementwiseOperands(op)); i++) {
        op.setOperand(i, before.cast(op.operand(i).as(TensorType.class), IntegerType.I32).output());
      }
      if (!(op instanceof ComparisonOp)) {
        widenResult(op, IntegerType.I32, wide -> after.cast(result, wide));
      }
    } else if (hasNarrowSums(op)) {
      widenResult(op, IntegerType.I48, wide -> rescaleByOne(wide, result, after));
    }
    if (hasNarrowBias(op)) {
      DenseElementsAttribute bias = Constants.DECLARED.integersOf(op.operand(BIAS)).orElseThrow();
      TensorType type = TensorType.of(bias.type().shape(), Elements.of(op.output()));
      Replacements.constantOperand(
          op, BIAS, before.const_(Numbers.EXACT.dense(bias, type)).output());
    }
  }

  /** The specification has these ops for no integers but {@code i32}. */
  private static boolean isNarrowArithmetic(Operation op) {
    if (op instanceof MulOp) {
      return isNarrow(op.result(0));
    }
    return (op instanceof AbsOp
            || op instanceof AddOp
            || op instanceof SubOp
            || op instanceof IntDivOp
            || op instanceof MaximumOp
            || op instanceof MinimumOp
            || op instanceof ComparisonOp
            || op instanceof ReduceSumOp)
        && isNarrow(op.operand(0));
  }

  private static boolean isNarrow(Value<?> tensor) {
    return Elements.of(tensor).equals(IntegerType.I8)
        || Elements.of(tensor).equals(IntegerType.I16);
  }

  /** Products of {@code i16} are summed in {@code i48}. */
  private static boolean hasNarrowSums(Operation op) {
    return (op instanceof ConvolutionOp || op instanceof MatMulOp)
        && Elements.of(op.operand(0)).equals(IntegerType.I16)
        && Elements.of(op.result(0)).equals(IntegerType.I32);
  }

  private static boolean hasNarrowBias(Operation op) {
    return op instanceof ConvolutionOp convolution
        && Elements.of(convolution.output()) instanceof IntegerType sums
        && Elements.integerWidth(convolution.bias()) < sums.width()
        && Constants.DECLARED.integersOf(convolution.bias()).isPresent();
  }

  private static void widenResult(
      TensorOp op, IntegerType element, Function<Value<TensorType>, TensorOp> narrow) {
    Value<TensorType> result = op.output();
    List<Use> uses = List.copyOf(result.uses());
    result.setType(result.type().withElementType(element));
    Value<TensorType> narrowed = narrow.apply(result).output();
    uses.forEach(use -> use.user().setOperand(use.index(), narrowed));
  }

  /** No cast takes {@code i48}. */
  private static TensorOp rescaleByOne(Value<TensorType> wide, TensorType result, TosaOps tosa) {
    return tosa.rescale(
        result,
        wide,
        single(IntegerType.I16, 1 << SHIFT, tosa),
        single(IntegerType.I8, SHIFT, tosa),
        single(IntegerType.I48, 0, tosa),
        single(IntegerType.I32, 0, tosa),
        options ->
            options
                .scale32(false)
                .roundingMode(RoundingMode.SINGLE_ROUND)
                .perChannel(false)
                .inputUnsigned(false)
                .outputUnsigned(false));
  }

  private static Value<TensorType> single(IntegerType element, long number, TosaOps tosa) {
    return tosa.const_(DenseElementsAttribute.ofLongs(TensorType.of(element, 1), number)).output();
  }
}
