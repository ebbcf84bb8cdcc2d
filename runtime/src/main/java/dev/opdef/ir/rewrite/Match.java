package dev.opdef.ir.rewrite;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to fit a rule's pattern to an op, as generated code sees it. Each test takes a value
 * or null, and gives null unless it fits.
 *
 * @hidden
 */
public final class Match {
  /** What has come of an attempt. */
  enum Outcome {
    UNMATCHED,
    DECLINED,
    EDITED,
    REPLACED
  }

  /** The most elements for which a splat is written out as an array. */
  private static final int MAX_SPLAT_LENGTH = 1 << 16;

  private final Context context;
  private final Predicate<Operation> isOpaque;
  private final Choices choices = new Choices();
  private @Nullable Operation root;
  private @Nullable Rewriter rewriter;
  private Outcome outcome = Outcome.UNMATCHED;
  private List<? extends Value<?>> replacement = List.of();

  Match(Context context, Predicate<Operation> isOpaque) {
    this.context = context;
    this.isOpaque = isOpaque;
  }

  Choices choices() {
    return choices;
  }

  /** Runs a rule's matcher with the choices as they stand. */
  Outcome attempt(RewriteRule rule, Operation op) {
    root = op;
    rewriter = null;
    outcome = Outcome.UNMATCHED;
    try {
      rule.matcher.accept(op, this);
    } finally {
      choices.restore();
    }
    return outcome;
  }

  List<? extends Value<?>> replacement() {
    return replacement;
  }

  /** Has a commutative op tried with its first two operands in both orders. */
  public void eitherWay(Operation op) {
    choices.eitherWay((AbstractOperation) op);
  }

  /** Has each of some values tried in turn. */
  public @Nullable Value<?> anyOf(Supplier<? extends List<? extends Value<?>>> values) {
    return choices.anyOf(values);
  }

  /** Returns one of some values; a negative index counts from the end. */
  public @Nullable Value<?> at(List<? extends Value<?>> values, int index) {
    int position = index < 0 ? values.size() + index : index;
    return position >= 0 && position < values.size() ? values.get(position) : null;
  }

  /** Returns a value if it is another too. */
  public @Nullable Value<?> same(@Nullable Value<?> value, @Nullable Value<?> other) {
    return value == other ? value : null;
  }

  /** Returns a value that has one use. */
  public @Nullable Value<?> usedOnce(@Nullable Value<?> value) {
    return value != null && value.hasOneUse() ? value : null;
  }

  /** Returns a value whose type is of a class. */
  public <T extends Type> @Nullable Value<T> value(@Nullable Value<?> value, Class<T> kind) {
    return value != null && kind.isInstance(value.type()) ? value.as(kind) : null;
  }

  /** Returns the op that defines a value, if it is the one that an interface declares. */
  public <O> @Nullable O op(@Nullable Value<?> value, Class<O> op) {
    AbstractOperation definer = value == null ? null : AbstractOperation.definerOf(value);
    return definer != null && definer.definition().javaType() == op ? heir(value, op) : null;
  }

  /** Returns the op that defines a value, if it is of a family. */
  public <O> @Nullable O heir(@Nullable Value<?> value, Class<O> family) {
    AbstractOperation definer = value == null ? null : AbstractOperation.definerOf(value);
    return definer != null && family.isInstance(definer) && !isOpaque.test(definer)
        ? family.cast(definer)
        : null;
  }

  /** Returns the attribute of a constant. */
  public <A> @Nullable A attribute(@Nullable Value<?> value, Class<A> kind) {
    return value == null ? null : ifInstance(Constants.attributeOf(value), kind);
  }

  /** Returns the datum of a constant. */
  public <D> @Nullable D datum(@Nullable Value<?> value, Class<D> kind) {
    return value == null ? null : ifInstance(Constants.datumOf(value), kind);
  }

  private static <T> @Nullable T ifInstance(@Nullable Object found, Class<T> kind) {
    return kind.isInstance(found) ? kind.cast(found) : null;
  }

  /** Returns the integer that all elements of a constant are. */
  public @Nullable Long integer(@Nullable Value<?> value) {
    Tensor splat = value == null ? null : Constants.splatOf(value);
    return splat != null && Integers.isInteger(splat.elementType()) ? splat.longAt(0) : null;
  }

  /** Returns the float that all elements of a constant are. */
  public @Nullable Double real(@Nullable Value<?> value) {
    Tensor splat = value == null ? null : Constants.splatOf(value);
    return splat != null && splat.elementType() instanceof FloatType ? splat.doubleAt(0) : null;
  }

  /** Returns the {@code i1} that all elements of a constant are. */
  public @Nullable Boolean truth(@Nullable Value<?> value) {
    Tensor splat = value == null ? null : Constants.splatOf(value);
    return (splat != null && splat.elementType().equals(IntegerType.I1))
        ? splat.booleanAt(0)
        : null;
  }

  /** Returns the integers of a constant. */
  public long @Nullable [] integers(@Nullable Value<?> value) {
    Tensor tensor = datum(value, Tensor.class);
    return tensor != null
            && Integers.isInteger(tensor.elementType())
            && !(tensor.isSplat() && tensor.size() > MAX_SPLAT_LENGTH)
        ? tensor.toLongArray()
        : null;
  }

  /** Returns whether a value is a constant all of whose elements are a literal. */
  public boolean is(@Nullable Value<?> value, String literal) {
    return value != null && Constants.is(value, literal);
  }

  /** Returns what a test gives for an optional operand, unless that is there and does not fit. */
  @SuppressWarnings("NullableOptional") // Here, too, null says that the pattern does not fit.
  public <T> @Nullable Optional<T> ifPresent(
      Optional<? extends Value<?>> value, Function<Value<?>, @Nullable T> test) {
    List<T> found = all(value.stream().toList(), test);
    return found == null ? null : found.stream().findFirst();
  }

  /** Returns what a test gives for each of some values, if all fit. */
  public <T> @Nullable List<T> all(
      List<? extends Value<?>> values, Function<Value<?>, @Nullable T> test) {
    List<T> found = new ArrayList<>();
    for (Value<?> value : values) {
      T each = test.apply(value);
      if (each == null) {
        return null;
      }
      found.add(each);
    }
    return Collections.unmodifiableList(found);
  }

  /** Says that the pattern fits, and the rule is about to be called. */
  public void found() {
    outcome = Outcome.DECLINED;
  }

  /** Returns the rewriter at the op. */
  public Rewriter rewriter() {
    if (rewriter == null) {
      rewriter = Rewriter.before(Objects.requireNonNull(root), context);
    }
    return rewriter;
  }

  /** Returns the place for new ops. */
  public Builder builder() {
    return rewriter().builder();
  }

  /** Takes what replaces the op's one result. */
  public void replaceWith(Value<?> value) {
    replaceWith(List.of(Objects.requireNonNull(value, "the rule returned null")));
  }

  /** Takes the op whose results replace the op's. */
  public void replaceWith(Operation op) {
    if (Objects.requireNonNull(op, "the rule returned null") == root) {
      editedInPlace();
    } else {
      replaceWith(op.results());
    }
  }

  /** Takes what replaces the op's results. */
  public void replaceWith(List<? extends Value<?>> values) {
    replacement = List.copyOf(Objects.requireNonNull(values, "the rule returned null"));
    outcome = Outcome.REPLACED;
  }

  /** Says that the rule has made its changes itself, if any. */
  public void editedInPlace() {
    outcome = Outcome.EDITED;
  }
}
