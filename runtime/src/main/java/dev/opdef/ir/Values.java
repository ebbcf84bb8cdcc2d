package dev.opdef.ir;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Helpers for lists of values. */
public final class Values {
  private Values() {}

  /** Returns the type of each value. */
  public static List<Type> typesOf(List<? extends Value<?>> values) {
    Type[] types = new Type[values.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = values.get(i).type();
    }
    return FixedList.wrap(types);
  }

  /** Returns the attribute that a {@link ConstantLike} op gives {@code value}. */
  public static Optional<Attribute> constantOf(Value<?> value) {
    AbstractOperation op = value.definingOp;
    if (op == null || !op.has(ConstantLike.class) || op.definition().attributes().isEmpty()) {
      return Optional.empty();
    }
    return Optional.ofNullable(op.storedAttribute(0));
  }

  /** Makes the users of each value take the replacement at the same position. */
  static void replace(List<Value<?>> values, List<? extends Value<?>> replacements) {
    if (values.size() != replacements.size()) {
      throw new IllegalArgumentException(
          values.size() + " values cannot be replaced by " + replacements.size());
    }
    replacements.forEach(Value::requireNotErased);
    for (int i = 0; i < values.size(); i++) {
      values.get(i).replaceAllUsesWith(replacements.get(i));
    }
  }
}
