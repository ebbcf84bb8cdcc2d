package dev.opdef.ir.definition;

import dev.opdef.ir.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a type, an attribute or a parameter must satisfy.
 *
 * @param description the words that diagnostics and the reference use for it
 * @param condition the test
 */
public record ValueConstraint(String description, Condition condition) {
  /** Accepts everything. */
  public static final ValueConstraint ANY = new ValueConstraint("any type", Condition.anything());

  /** Returns whether {@code subject} is accepted. */
  public boolean test(Object subject) {
    return condition.test(subject);
  }

  /** Returns the description, with the reason for refusing {@code subject} if a rule gives one. */
  public String explain(Object subject) {
    return condition.whyNot(subject).map(why -> description + ": " + why).orElse(description);
  }

  /**
   * Returns the type that a constraint of just one type accepts.
   *
   * @hidden
   */
  public Type onlyType() {
    return Objects.requireNonNull(onlyType(condition), description);
  }

  private static @Nullable Type onlyType(Condition condition) {
    if (condition instanceof Condition.All all) {
      for (Condition part : all.parts()) {
        Type type = onlyType(part);
        if (type != null) {
          return type;
        }
      }
    }
    return condition instanceof Condition.Exactly exactly ? exactly.type() : null;
  }
}
