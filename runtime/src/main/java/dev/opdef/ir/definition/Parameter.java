package dev.opdef.ir.definition;

import dev.opdef.ir.kind.ParameterKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared parameter of a type or attribute.
 *
 * @param <J> the Java type of its value
 * @param index its position
 * @param name its name
 * @param kind how it is spelled
 * @param constraint what its value must satisfy
 * @param optional whether it may be absent
 * @param defaultValue its value when the text leaves it out, or null
 * @param formerNames the names that it once had, which a struct reads and never prints
 */
public record Parameter<J>(
    int index,
    String name,
    ParameterKind<J> kind,
    ValueConstraint constraint,
    boolean optional,
    @Nullable J defaultValue,
    List<String> formerNames) {
  /** Keeps the default as it would be read back, so that an equal value is known as the default. */
  public Parameter {
    if (defaultValue != null) {
      defaultValue = kind.asReadBack(defaultValue);
    }
  }

  /**
   * Declares a parameter without former names.
   *
   * @hidden
   */
  public Parameter(
      int index,
      String name,
      ParameterKind<J> kind,
      ValueConstraint constraint,
      boolean optional,
      @Nullable J defaultValue) {
    this(index, name, kind, constraint, optional, defaultValue, List.of());
  }

  /**
   * Declares a parameter that always has a value.
   *
   * @hidden
   */
  public static <J> Parameter<J> required(
      int index, String name, ParameterKind<J> kind, ValueConstraint constraint) {
    return new Parameter<>(index, name, kind, constraint, /* optional= */ false, null);
  }

  /**
   * Declares a parameter that may be absent.
   *
   * @hidden
   */
  public static <J> Parameter<J> optional(
      int index, String name, ParameterKind<J> kind, ValueConstraint constraint) {
    return new Parameter<>(index, name, kind, constraint, /* optional= */ true, null);
  }

  /**
   * Returns this parameter with a default.
   *
   * @hidden
   */
  public Parameter<J> withDefault(J value) {
    return new Parameter<>(index, name, kind, constraint, optional, value, formerNames);
  }

  /**
   * Returns this parameter with the names that it once had.
   *
   * @hidden
   */
  public Parameter<J> withFormerNames(String... names) {
    return new Parameter<>(index, name, kind, constraint, optional, defaultValue, List.of(names));
  }
}
