package dev.opdef.ir.rewrite;

import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.Effects;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Evaluates an op whose operands are all constants, unless that costs too much time or space. */
final class Folder {
  /** Results up to this size are folded even if their operands stay. */
  private static final long SMALL_BYTES = 2048;

  /** So many elements may be gone through, however few the operands store. */
  private static final long FREE_ELEMENTS = 1 << 18;

  /** How many elements may be gone through for each that the operands store. */
  private static final long ELEMENTS_PER_STORED = 8;

  /** The limit on the elements of a costly op's largest operand, times those of its results. */
  private static final long MAX_COSTLY_PRODUCT = 1 << 24;

  private static final Evaluator EVALUATOR = Evaluator.create().withStepLimit(1000);

  /** What evaluating an op has shown. */
  sealed interface Verdict {}

  /** The data that take the place of the results. */
  record Folds(List<Datum> results) implements Verdict {
    /** Returns the rule that builds their constants, and declines unless there is one for each. */
    RewriteRule asRule() {
      return RewriteRule.forFamily("Evaluate.fold", Operation.class).build(this::replace);
    }

    private void replace(Operation op, Match match) {
      match.found();
      List<Value<?>> constants = new ArrayList<>();
      for (int i = 0; i < results.size(); i++) {
        match.rewriter().constant(op.result(i).type(), results.get(i)).ifPresent(constants::add);
      }
      if (constants.size() == results.size()) {
        match.replaceWith(constants);
      }
    }
  }

  /** Why there is nothing to fold to. */
  enum Stays implements Verdict {
    /** The op is not folded, but a rule may know better. */
    UNFOLDED,
    /** The op has no result for these operands, so no rule should pick one. */
    UNDEFINED
  }

  private Folder() {}

  /** Returns whether any op of a kind may be folded. */
  static boolean canFold(OpDefinition op) {
    return Evaluator.hasMeaning(op)
        && op.regions().isEmpty()
        && !op.results().isEmpty()
        && !op.has(ConstantLike.class)
        && !op.has(Terminator.class);
  }

  /**
   * Evaluates an op if it can.
   *
   * @throws EvaluationException if its meaning is faulty
   */
  static Verdict evaluate(Operation op) {
    List<Datum> operands = constantOperands(op);
    if (operands.isEmpty() || op.resultCount() == 0 || !Effects.isMemoryEffectFree(op)) {
      return Stays.UNFOLDED;
    }
    long room = Math.max(SMALL_BYTES, freedBytes(op, operands));
    if (!isAffordable(op, operands, room)) {
      return Stays.UNFOLDED;
    }
    List<Datum> results;
    try {
      results = EVALUATOR.evaluate(op, operands);
    } catch (EvaluationException stop) {
      if (stop.reason() == EvaluationException.Reason.FAULTY_MEANING) {
        throw stop;
      }
      return stop.reason() == EvaluationException.Reason.UNDEFINED
          ? Stays.UNDEFINED
          : Stays.UNFOLDED;
    }
    for (Datum result : results) {
      if (result instanceof Tensor tensor && !tensor.isDefined()) {
        return Stays.UNDEFINED;
      }
    }
    return bytesOf(results, room) > room ? Stays.UNFOLDED : new Folds(results);
  }

  /** Returns the data of all operands, or none. */
  private static List<Datum> constantOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (!Constants.isConstant(op.operand(i))) {
        return List.of();
      }
    }
    List<Datum> data = new ArrayList<>(op.operandCount());
    for (int i = 0; i < op.operandCount(); i++) {
      Datum datum = Constants.datumOf(op.operand(i));
      if (datum == null) {
        return List.of();
      }
      data.add(datum);
    }
    return data;
  }

  /** Returns the size of the constants that only this op uses. */
  private static long freedBytes(Operation op, List<Datum> operands) {
    long bytes = 0;
    for (int i = 0; i < operands.size(); i++) {
      if (op.operand(i).hasOneUse()) {
        bytes += bytesOf(operands.subList(i, i + 1), SMALL_BYTES);
      }
    }
    return bytes;
  }

  /** Judges by the types alone, before anything is computed. */
  private static boolean isAffordable(Operation op, List<Datum> operands, long room) {
    long stored = 0;
    long largest = 0;
    boolean allSplats = true;
    for (Datum operand : operands) {
      if (operand instanceof Tensor tensor) {
        stored += tensor.isSplat() ? 1 : tensor.size();
        largest = Math.max(largest, tensor.size());
        allSplats &= tensor.isSplat();
      }
    }
    long elements = 0;
    long bytes = 0;
    for (int i = 0; i < op.resultCount(); i++) {
      Type type = op.result(i).type();
      Shape shape = Constants.shapeOf(type);
      if (!shape.isStatic() || shape.elementCount() > Constants.MAX_ELEMENTS) {
        return false;
      }
      elements += shape.elementCount();
      bytes += shape.elementCount() * bytesOfElement(ShapedType.elementTypeOrSelf(type));
    }
    if (allSplats && op.definition().behavior().isLifted()) {
      return true;
    }
    return (allSplats || bytes <= room)
        && Math.max(largest, elements) <= Math.max(FREE_ELEMENTS, ELEMENTS_PER_STORED * stored)
        && (!op.has(Costly.class) || largest * elements <= MAX_COSTLY_PRODUCT);
  }

  /** Returns how much a constant for some data stores. Parts past a limit are not counted. */
  private static long bytesOf(List<? extends Datum> data, long limit) {
    long bytes = 0;
    for (int i = 0; i < data.size() && bytes <= limit; i++) {
      if (data.get(i) instanceof Tensor tensor) {
        long count = tensor.isDefined() && Constants.isUniform(tensor) ? 1 : tensor.size();
        bytes += count * bytesOfElement(tensor.elementType());
      } else {
        bytes += 1 + bytesOf(data.get(i).parts(), limit - bytes);
      }
    }
    return bytes;
  }

  private static int bytesOfElement(Type type) {
    Type stored =
        !Constants.isNumber(type) && type instanceof DenseElementType element
            ? element.storageType()
            : type;
    return Constants.isNumber(stored) ? (Scalars.width(stored) + Byte.SIZE - 1) / Byte.SIZE : 1;
  }
}
