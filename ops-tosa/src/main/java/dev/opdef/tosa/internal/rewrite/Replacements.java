package dev.opdef.tosa.internal.rewrite;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes what the rules answer with. */
public final class Replacements {
  private Replacements() {}

  /** Returns a value that is an op's result under some condition, if it also has its type. */
  public static Optional<Value<?>> when(boolean condition, Value<?> value, TensorOp op) {
    return condition && value.type().equals(op.output().type())
        ? Optional.of(value)
        : Optional.empty();
  }

  /**
   * Builds an edited copy of an op, and returns it if it is valid. An operand from further back may
   * have sizes that were hidden, and that the op cannot take.
   */
  public static <O extends TensorOp> Optional<O> edited(O op, Builder builder, Consumer<O> edit) {
    @SuppressWarnings("unchecked") // A copy has the class of its original.
    O copy = (O) builder.insert(op.copy());
    edit.accept(copy);
    return copy.verify().isEmpty() ? Optional.of(copy) : Optional.empty();
  }

  /** Replaces an operand that is a constant, and erases that if nothing else uses it. */
  public static void constantOperand(Operation op, int index, Value<?> replacement) {
    Value<?> old = op.operand(index);
    op.setOperand(index, replacement);
    if (!old.isUsed()) {
      old.definingOp().orElseThrow().erase();
    }
  }

  /** Replaces an op whose operands are constants by its result, whatever that costs. */
  public static void fold(TensorOp op) {
    TensorType type = op.output().type();
    List<Datum> operands =
        op.operands().stream().flatMap(operand -> Rewriter.datumOf(operand).stream()).toList();
    if (operands.size() < op.operandCount() || !type.shape().isStatic()) {
      return;
    }
    try {
      Datum result = Evaluator.create().evaluate(op, operands).get(0);
      if (result.toAttribute(type).orElse(null) instanceof ElementsAttribute values) {
        Operations.replace(op, new TosaOps(Builder.before(op)).const_(type, values).results());
      }
    } catch (EvaluationException noResult) {
      // The op stays, and a run says why it has no result.
    }
  }

  /** Builds a constant shape. */
  public static Value<ShapeType> shape(long[] numbers, TosaOps tosa) {
    return tosa.constShape(ConstShapeOp.valuesOf(numbers)).output();
  }

  /** Builds the sizes of an op's result anew, if its types tell one that was left open. */
  public static Optional<Value<ShapeType>> settledSizes(
      long[] sizes, TensorOp op, Builder builder) {
    Shape result = op.outputShape(Diagnostics.of(op)).refine(op.output().type().shape());
    long[] settled = new long[sizes.length];
    Arrays.setAll(
        settled,
        d ->
            sizes[d] == LayoutShapes.OPEN && Sizes.known(result.dim(d)) ? result.dim(d) : sizes[d]);
    return Arrays.equals(settled, sizes)
        ? Optional.empty()
        : Optional.of(shape(settled, new TosaOps(builder)));
  }
}
