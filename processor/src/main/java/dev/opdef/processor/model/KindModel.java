package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** How an attribute or parameter is stored and spelled. */
public sealed interface KindModel {
  /** Returns whether it is a list that is stored as a dense array. */
  default boolean isDenseArray() {
    return this instanceof Plain plain && plain.element().isPresent();
  }

  /** Returns the kind of the elements, if it is a list of either sort. */
  default Optional<KindModel> listElement() {
    if (this instanceof ListOf list) {
      return Optional.of(list.element());
    }
    return this instanceof Plain plain
        ? plain.element().map(KindModel.class::cast)
        : Optional.empty();
  }

  /** A kind that the runtime has as a constant of the same name. */
  enum Plain implements KindModel {
    BOOLEAN("bool attribute"),
    UNIT("unit attribute"),
    BYTE("8-bit signless integer attribute"),
    SHORT("16-bit signless integer attribute"),
    INT("32-bit signless integer attribute"),
    LONG("64-bit signless integer attribute"),
    FLOAT("32-bit float attribute"),
    DOUBLE("64-bit float attribute"),
    STRING("string attribute"),
    SYMBOL_NAME("string attribute"),
    SYMBOL_USE("flat symbol reference attribute"),
    INTS("i32 dense array attribute"),
    LONGS("i64 dense array attribute"),
    BOOLEANS("i1 dense array attribute"),
    BYTES("i8 dense array attribute"),
    SHORTS("i16 dense array attribute"),
    FLOATS("f32 dense array attribute"),
    DOUBLES("f64 dense array attribute"),
    BIG_INTEGER("integer"),
    SHAPE("shape");

    private final String description;

    Plain(String description) {
      this.description = description;
    }

    /** Returns MLIR's words for an op's attribute of this kind. */
    public String description() {
      return description;
    }

    /** Returns the type of the value, if this is a number or a boolean. */
    public Optional<String> scalarType() {
      return Optional.ofNullable(
          switch (this) {
            case BOOLEAN -> "i1";
            case BYTE -> "i8";
            case SHORT -> "i16";
            case INT -> "i32";
            case LONG -> "i64";
            case FLOAT -> "f32";
            case DOUBLE -> "f64";
            default -> null;
          });
    }

    /** Returns the kind of the elements, if this is a dense array. */
    public Optional<Plain> element() {
      return Optional.ofNullable(
          switch (this) {
            case BOOLEANS -> BOOLEAN;
            case BYTES -> BYTE;
            case SHORTS -> SHORT;
            case INTS -> INT;
            case LONGS -> LONG;
            case FLOATS -> FLOAT;
            case DOUBLES -> DOUBLE;
            default -> null;
          });
    }
  }

  /**
   * An {@code int}, or a {@code long} if {@code wide}, stored with the type spelled {@code type}.
   */
  record TypedInteger(boolean wide, String type) implements KindModel {}

  /** A value of an enum, or a set of a bit enum's flags. */
  record OfEnum(EnumModel model) implements KindModel {}

  /** An array attribute, or a parameter's elements separated by commas. */
  record ListOf(KindModel element) implements KindModel {}

  /** A type; {@code declared} if it is a dialect's, which a parameter spells without its name. */
  record OfType(ClassName javaType, boolean declared) implements KindModel {}

  /** An attribute; {@code declared} if it is a dialect's, which formats spell without its name. */
  record OfAttribute(ClassName javaType, boolean declared) implements KindModel {}

  /**
   * A kind of the dialect's own.
   *
   * @param startsWith the tokens that its text can start with, if they are known
   * @param written its spellings, if it describes them
   */
  record Custom(ClassName javaType, List<String> startsWith, boolean lossless, List<String> written)
      implements KindModel {}
}
