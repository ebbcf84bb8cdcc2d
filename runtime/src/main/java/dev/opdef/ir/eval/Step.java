package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation of one op, as its generated code sees it.
 *
 * @hidden
 */
public final class Step {
  /** What a method on scalars takes or gives. */
  public enum Scalar {
    /** An integer of one bit. */
    BOOLEAN,
    /** An integer or an index. */
    INTEGER,
    /** A float. */
    FLOAT,
    /** Any number. */
    BITS;

    boolean suits(Type type) {
      return switch (this) {
        case BOOLEAN -> type instanceof IntegerType integer && integer.width() == 1;
        case INTEGER -> Integers.isInteger(type);
        case FLOAT -> type instanceof FloatType;
        case BITS -> type instanceof FloatType || Integers.isInteger(type);
      };
    }
  }

  private final Operation op;
  private final Evaluation evaluation;
  private final @Nullable Datum[] results;
  private @Nullable Lanes lanes;
  private @Nullable Flow flow;

  Step(Operation op, Evaluation evaluation) {
    this.op = op;
    this.evaluation = evaluation;
    results = new Datum[op.resultCount()];
  }

  /** Returns the run. */
  public Evaluation evaluation() {
    return evaluation;
  }

  /** Returns whether a method on scalars suits a result and all operands. */
  public boolean suits(ValueMember result, Scalar answer, Scalar... parameters) {
    for (int i = 0; i < parameters.length; i++) {
      if (!(evaluation.valueOf(op.operand(i)) instanceof Tensor tensor)
          || !parameters[i].suits(tensor.elementType())) {
        return false;
      }
    }
    return answer.suits(Scalars.storedAs(result.type(op)));
  }

  /** Starts to go through the elements of a result. */
  public Lanes lanes(ValueMember result) {
    Tensor[] operands = new Tensor[op.operandCount()];
    Arrays.setAll(operands, i -> (Tensor) evaluation.valueOf(op.operand(i)));
    Type type = result.type(op);
    lanes = new Lanes(operands, LiftedShape.of(op, operands, type), Scalars.storageOf(type));
    return lanes;
  }

  /** Takes the result whose elements have all been answered. */
  public void give(ValueMember result, Lanes answered) {
    results[result.value(op).index()] = answered.finish();
    lanes = null;
  }

  /** Returns the type in which the elements of a member are stored. */
  public <T extends Type> T elementType(ValueMember member, Class<T> kind) {
    Type type = Scalars.storedAs(member.type(op));
    if (!kind.isInstance(type)) {
      throw noMeaning();
    }
    return kind.cast(type);
  }

  /** Returns the width of a member's elements. */
  public int width(ValueMember member) {
    return Scalars.width(member.type(op));
  }

  /** Returns whether the data of a member's operands are all of a class. */
  public boolean holds(ValueMember member, Class<? extends Datum> kind) {
    for (Value<?> value : member.values(op)) {
      if (!kind.isInstance(evaluation.valueOf(value))) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a member's operands all hold numbers of one sort. */
  public boolean holds(ValueMember member, Scalar sort) {
    for (Value<?> value : member.values(op)) {
      if (!(evaluation.valueOf(value) instanceof Tensor tensor)
          || !sort.suits(tensor.elementType())) {
        return false;
      }
    }
    return true;
  }

  /** Returns the datum of an operand. */
  public <D extends Datum> D datum(ValueMember member, Class<D> kind) {
    return kind.cast(evaluation.valueOf(member.value(op)));
  }

  /** Returns the datum of an optional operand. */
  public <D extends Datum> Optional<D> optional(ValueMember member, Class<D> kind) {
    return member.optionalValue(op).map(evaluation::valueOf).map(kind::cast);
  }

  /** Returns the data of variadic operands. */
  public <D extends Datum> List<D> list(ValueMember member, Class<D> kind) {
    return dataOf(member.values(op), kind);
  }

  /** Returns the data of operands in groups. */
  public <D extends Datum> List<List<D>> groups(ValueMember member, Class<D> kind) {
    return member.groups(op).stream().map(group -> dataOf(group, kind)).toList();
  }

  private <D extends Datum> List<D> dataOf(List<Value<?>> values, Class<D> kind) {
    List<D> data = new ArrayList<>(values.size());
    for (Value<?> value : values) {
      data.add(kind.cast(evaluation.valueOf(value)));
    }
    return Collections.unmodifiableList(data);
  }

  /** Returns the one element that an operand must have. */
  public Lanes single(ValueMember member) {
    Tensor tensor = datum(member, Tensor.class);
    if (tensor.size() != 1) {
      throw new Refusal(
          Reason.INVALID,
          "'" + member.name() + "' must have one element, but is " + Descriptions.kind(tensor));
    }
    Lanes one = new Lanes(new Tensor[] {tensor}, tensor.shape(), tensor.elementType());
    one.next();
    return one;
  }

  /** Returns the elements of a member's operands, one operand after the other. */
  public long[] longs(ValueMember member) {
    List<Tensor> tensors = list(member, Tensor.class);
    int count = 0;
    for (Tensor tensor : tensors) {
      count += tensor.size();
    }
    LongBuffer all = LongBuffer.allocate(count);
    tensors.forEach(tensor -> all.put(tensor.toLongArray()));
    return all.array();
  }

  /** Takes the one result. */
  public void give(Datum result) {
    give(List.of(result));
  }

  /** Takes the one result, which has one element. */
  public void give(boolean result) {
    give(result ? 1L : 0L);
  }

  /** Takes the one result, which has one element. */
  public void give(long result) {
    TensorBuffer buffer = singleResult();
    buffer.setLong(0, result);
    give(buffer.finish());
  }

  /** Takes the one result, which has one element. */
  public void give(double result) {
    TensorBuffer buffer = singleResult();
    buffer.setDouble(0, result);
    give(buffer.finish());
  }

  private TensorBuffer singleResult() {
    Type type = op.result(0).type();
    return TensorBuffer.zeros(type, LiftedShape.ofOneElement(type));
  }

  /** Takes all results. */
  public void give(List<? extends Datum> all) {
    if (all.size() != results.length) {
      throw new Refusal(
          Reason.FAULTY_MEANING,
          "it has " + results.length + " results, but its meaning gave " + all.size());
    }
    all.toArray(results);
  }

  /** Takes the answer of a terminator. */
  public void give(Flow next) {
    flow = next;
  }

  /** Evaluates an op that has no method for it, which only a constant with a typed value can be. */
  public void giveConstant() {
    Attribute value =
        op.operandCount() == 0 && op.resultCount() == 1
            ? Values.constantOf(op.result(0)).orElse(null)
            : null;
    if (!(value instanceof TypedAttribute)) {
      throw noMeaning();
    }
    try {
      give(Datum.of(value, op.result(0).type()));
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IllegalArgumentException ofAnotherType) {
      throw noMeaning();
    }
  }

  /** Returns what to throw if no method suits the operands. */
  public RuntimeException noMeaning() {
    if (!op.definition().behavior().hasMeaning()) {
      return new EvaluationException(
          Reason.NO_MEANING,
          op,
          op.definition().isRegistered()
              ? "has no meaning: its declaration has no @Evaluate method"
              : "has no meaning: its dialect is not loaded");
    }
    for (Value<?> operand : op.operands()) {
      // An undefined pointer, say, is not of the class that a method takes.
      Datum datum = evaluation.valueOf(operand);
      if (!(datum instanceof Tensor) && datum.parts().isEmpty()) {
        datum.requireDefined();
      }
    }
    Type types = FunctionType.of(Values.typesOf(op.operands()), Values.typesOf(op.results()));
    return new EvaluationException(Reason.NO_MEANING, op, "has no meaning for " + types);
  }

  @Nullable Flow flow() {
    return flow;
  }

  /** Returns a result, held to its type. */
  Datum result(int index) {
    Type type = op.result(index).type();
    Datum datum = Objects.requireNonNull(results[index], "a result is missing");
    if (datum.fits(type)) {
      return Arguments.admit(datum, type);
    }
    String problem =
        String.format("result #%s is %s, but must be '%s'", index, Descriptions.kind(datum), type);
    // It is no fault of the meaning if no tensor can hold such elements.
    Type stored = type instanceof TensorType ? Scalars.storageOf(type) : Scalars.storedAs(type);
    boolean onlySizesDiffer =
        !(datum instanceof Tensor tensor) || tensor.elementType().equals(stored);
    throw onlySizesDiffer
        ? Undefined.because("%s", problem)
        : new Refusal(Reason.FAULTY_MEANING, problem);
  }

  /** Returns the located error for what a meaning threw. */
  EvaluationException failure(Throwable thrown) {
    if (thrown instanceof Undefined answer) {
      Undefined explained = lanes == null ? answer : lanes.explained(answer);
      return new EvaluationException(
          Reason.UNDEFINED, op, "is undefined: " + explained.getMessage());
    } else if (thrown instanceof Refusal refusal) {
      return new EvaluationException(
          refusal.reason(), op, "cannot be evaluated: " + refusal.getMessage());
    } else if (thrown instanceof DiagnosticException invalid) {
      return new EvaluationException(Reason.INVALID, invalid.diagnostics().get(0));
    }
    EvaluationException failure =
        thrown instanceof OutOfMemoryError
            ? new EvaluationException(
                Reason.LIMIT, op, "cannot be evaluated: the Java heap is too small")
            : new EvaluationException(Reason.FAULTY_MEANING, crash(thrown));
    failure.addSuppressed(thrown);
    return failure;
  }

  private Diagnostic crash(Throwable thrown) {
    String message = "'" + op.operationName() + "' op has a meaning that threw " + thrown;
    return Blame.withThrower(Diagnostic.error(op.location(), message), thrown);
  }
}
