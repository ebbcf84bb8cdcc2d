package dev.opdef.ir.definition;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Declared operands or results. */
public final class ValueMember implements TypedMember {
  /** Stands for all operands of an op, as {@code operands} does in a format. */
  public static final ValueMember ALL_OPERANDS =
      operand(-1, "operands", Arity.VARIADIC, ValueConstraint.ANY);

  /** Stands for all results of an op, as {@code results} does in a format. */
  public static final ValueMember ALL_RESULTS =
      result(-1, "results", Arity.VARIADIC, ValueConstraint.ANY);

  private final boolean operand;
  private final int index;
  private final String name;
  private final Arity arity;
  private final ValueConstraint constraint;
  private final @Nullable String groupSizes;

  private ValueMember(
      boolean operand,
      int index,
      String name,
      Arity arity,
      ValueConstraint constraint,
      @Nullable String groupSizes) {
    this.operand = operand;
    this.index = index;
    this.name = name;
    this.arity = arity;
    this.constraint = constraint;
    this.groupSizes = groupSizes;
  }

  /**
   * Declares operands.
   *
   * @hidden
   */
  public static ValueMember operand(
      int index, String name, Arity arity, ValueConstraint constraint) {
    return new ValueMember(true, index, name, arity, constraint, null);
  }

  /**
   * Declares operands in groups, whose sizes the attribute {@code groupSizes} keeps.
   *
   * @hidden
   */
  public static ValueMember operandGroups(
      int index, String name, String groupSizes, ValueConstraint constraint) {
    return new ValueMember(true, index, name, Arity.VARIADIC, constraint, groupSizes);
  }

  /**
   * Declares results.
   *
   * @hidden
   */
  public static ValueMember result(
      int index, String name, Arity arity, ValueConstraint constraint) {
    return new ValueMember(false, index, name, arity, constraint, null);
  }

  /** Returns whether the member stands for operands, not results. */
  public boolean isOperand() {
    return operand;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public String name() {
    return name;
  }

  /** Returns how many values the member stands for. */
  public Arity arity() {
    return arity;
  }

  @Override
  public ValueConstraint constraint() {
    return constraint;
  }

  /** Returns whether the member is variadic, and its operands stand in {@link #groups}. */
  public boolean isGrouped() {
    return groupSizes != null;
  }

  /** Returns the name of the attribute that keeps the size of each group, if there are groups. */
  public Optional<String> groupSizes() {
    return Optional.ofNullable(groupSizes);
  }

  /** Returns how many values the member has in {@code op}. */
  public int count(Operation op) {
    return arity == Arity.SINGLE ? 1 : layout(op).count(op, index);
  }

  /** Returns the member's first value in {@code op}. */
  public Value<?> value(Operation op) {
    return at(op, layout(op).start(op, index));
  }

  /**
   * Returns whether the member's first value in {@code op} is the one at {@code position}.
   *
   * @hidden
   */
  public boolean startsAt(Operation op, int position) {
    return count(op) > 0 && layout(op).start(op, index) == position;
  }

  /** Returns the value of an optional member in {@code op}. */
  public Optional<Value<?>> optionalValue(Operation op) {
    return count(op) == 0 ? Optional.empty() : Optional.of(value(op));
  }

  /**
   * Returns the value of an optional member in {@code op}, whose type must be of the given class.
   */
  public <T extends Type> Optional<Value<T>> optionalValue(Operation op, Class<T> typeClass) {
    return count(op) == 0 ? Optional.empty() : Optional.of(value(op).as(typeClass));
  }

  /** Returns the member's values in {@code op}. */
  public List<Value<?>> values(Operation op) {
    int start = layout(op).start(op, index);
    Value<?>[] values = new Value<?>[count(op)];
    for (int i = 0; i < values.length; i++) {
      values[i] = at(op, start + i);
    }
    return FixedList.wrap(values);
  }

  /** Returns the member's values in {@code op}, whose types must be of the given class. */
  public <T extends Type> List<Value<T>> values(Operation op, Class<T> typeClass) {
    return typed(values(op), typeClass);
  }

  private static <T extends Type> List<Value<T>> typed(List<Value<?>> values, Class<T> typeClass) {
    List<Value<T>> typed = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      typed.add(values.get(i).as(typeClass));
    }
    return FixedList.copyOf(typed);
  }

  /** Returns the member's values in a valid {@code op}, by group; as one, if it has no groups. */
  public List<List<Value<?>>> groups(Operation op) {
    List<Value<?>> values = values(op);
    if (groupSizes == null) {
      return List.of(values);
    }
    List<List<Value<?>>> groups = new ArrayList<>();
    int start = 0;
    for (int size : ((DenseArrayAttribute) op.attribute(groupSizes).orElseThrow()).toIntArray()) {
      groups.add(values.subList(start, start + size));
      start += size;
    }
    return List.copyOf(groups);
  }

  /** Returns the member's groups in {@code op}, whose types must be of the given class. */
  public <T extends Type> List<List<Value<T>>> groups(Operation op, Class<T> typeClass) {
    return groups(op).stream().map(group -> typed(group, typeClass)).toList();
  }

  /**
   * Returns the types of the member's groups in {@code op}.
   *
   * @hidden
   */
  public List<List<Type>> groupTypes(Operation op) {
    return groups(op).stream().map(Values::typesOf).toList();
  }

  /**
   * Replaces the member's groups in {@code op}, whose definition must have this member.
   *
   * @hidden
   */
  public void setGroups(Operation op, List<? extends List<? extends Value<?>>> groups) {
    String sizes = groupSizes().orElseThrow();
    setAll(op, groups.stream().<Value<?>>flatMap(List::stream).toList());
    op.setAttribute(sizes, AttributeKinds.INTS.wrap(groups.stream().map(List::size).toList()));
  }

  /**
   * Makes {@code value} the member's only operand in {@code op}.
   *
   * @hidden
   */
  public void set(Operation op, Value<?> value) {
    setAll(op, List.of(Objects.requireNonNull(value, name)));
  }

  /**
   * Replaces the member's operands in {@code op}, whose definition must have this member.
   *
   * @hidden
   */
  public void setAll(Operation op, List<? extends Value<?>> values) {
    op.definition().requireOwn(this);
    op.setOperands(name, List.copyOf(values));
  }

  /**
   * Takes the member's operands out of {@code op}.
   *
   * @hidden
   */
  public void clear(Operation op) {
    setAll(op, List.of());
  }

  @Override
  public Type type(Operation op) {
    return value(op).type();
  }

  @Override
  public List<Type> types(Operation op) {
    int start = layout(op).start(op, index);
    Type[] types = new Type[count(op)];
    for (int i = 0; i < types.length; i++) {
      types[i] = at(op, start + i).type();
    }
    return FixedList.wrap(types);
  }

  /**
   * Checks the member's values in {@code op} against its constraint.
   *
   * @hidden
   */
  public void verify(Operation op, Diagnostics out) {
    int start = layout(op).start(op, index);
    int end = start + count(op);
    for (int i = start; i < end; i++) {
      Type type = at(op, i).type();
      if (!constraint.test(type)) {
        String subject = (operand ? "operand #" : "result #") + i;
        String each = arity == Arity.VARIADIC ? "variadic of " : "";
        throw out.error(
            subject + " must be " + each + constraint.explain(type) + ", but got '" + type + "'");
      }
    }
  }

  private ValueLayout layout(Operation op) {
    OpDefinition definition = ((AbstractOperation) op).definition();
    return operand ? definition.operandLayout() : definition.resultLayout();
  }

  private Value<?> at(Operation op, int position) {
    // Calls through the class are direct; those through the interface would search a table.
    AbstractOperation stored = (AbstractOperation) op;
    return operand ? stored.operand(position) : stored.result(position);
  }

  @Override
  public String toString() {
    return name;
  }
}
