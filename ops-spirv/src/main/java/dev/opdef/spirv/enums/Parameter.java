package dev.opdef.spirv.enums;

import dev.opdef.ir.kind.EnumKind;
import java.util.Optional;

/**
 * An operand that follows an {@link Enumerant}, as a number follows {@code Binding}.
 *
 * @param form how it is written
 * @param values its enum, if it has the form {@link Form#ENUM}
 */
public record Parameter(Form form, Optional<EnumKind<?>> values) {
  /** How a parameter is written. */
  public enum Form {
    /** Any id. */
    ID,
    /** The id of a constant that holds a {@link Scope}. */
    SCOPE_ID,
    /** One word. */
    INTEGER,
    /** All the words that are left. */
    INTEGERS,
    /** The bits of a 32-bit float. */
    FLOAT,
    /** A literal string. */
    STRING,
    /** One word that holds a value, or flags, of an enum. */
    ENUM
  }

  /** Any id. */
  public static final Parameter ID = new Parameter(Form.ID, Optional.empty());

  /** The id of a scope. */
  public static final Parameter SCOPE_ID = new Parameter(Form.SCOPE_ID, Optional.empty());

  /** A literal integer. */
  public static final Parameter INTEGER = new Parameter(Form.INTEGER, Optional.empty());

  /** Any number of literal integers. */
  public static final Parameter INTEGERS = new Parameter(Form.INTEGERS, Optional.empty());

  /** A literal float. */
  public static final Parameter FLOAT = new Parameter(Form.FLOAT, Optional.empty());

  /** A literal string. */
  public static final Parameter STRING = new Parameter(Form.STRING, Optional.empty());

  /** Returns a parameter that holds a value of an enum. */
  public static Parameter of(EnumKind<?> values) {
    return new Parameter(Form.ENUM, Optional.of(values));
  }
}
