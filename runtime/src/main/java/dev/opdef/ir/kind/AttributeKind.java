package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import org.jspecify.annotations.Nullable;

/**
 * How a Java value is stored as an op's attribute, spelled in a format, and encoded in SPIR-V.
 * Implement it and name it in {@code @Storage} for a way of your own.
 *
 * @param <J> the Java type
 */
public interface AttributeKind<J> {
  /** Returns the attribute that stores {@code value}. */
  Attribute wrap(J value);

  /** Returns whether {@code attribute} stores such a value. */
  boolean holds(Attribute attribute);

  /** Returns the value of an attribute that this kind {@linkplain #holds holds}. */
  J unwrap(Attribute attribute);

  /** Returns whether what follows could be such an attribute. */
  default boolean startsAt(Parser parser) {
    return parser.atAttribute();
  }

  /** Reads the attribute as a format spells it. */
  default Attribute parse(Parser parser) {
    return parser.attribute();
  }

  /** Writes the attribute as a format spells it. */
  default void print(Printer printer, Attribute attribute) {
    printer.attribute(attribute);
  }

  /**
   * Returns what is stored for one of the ways to give a native property, or null if that leaves it
   * off.
   *
   * @hidden
   */
  default @Nullable Attribute fromProperty(Attribute given) {
    return given;
  }

  /**
   * Names the fields that {@link #writeProperty} writes. Files record it, so it never changes.
   *
   * @hidden
   */
  default String propertyForm() {
    return "attribute";
  }

  /**
   * Writes the attribute as bytecode holds a native property.
   *
   * @hidden
   */
  default void writeProperty(FieldWriter out, Attribute attribute) {
    out.attribute(attribute);
  }

  /**
   * Reads what {@link #writeProperty} writes.
   *
   * @hidden
   */
  default Attribute readProperty(FieldReader in) {
    return in.attribute(Attribute.class);
  }

  /** Returns the value of the SPIR-V constant that stands for {@code attribute}. */
  default Attribute toConstant(Attribute attribute) {
    return attribute;
  }

  /**
   * Undoes {@link #toConstant}. A constant that does not fit is left for the verifier to refuse.
   */
  default Attribute fromConstant(Attribute constant) {
    return constant;
  }

  /** Writes the attribute in place in an instruction; by default, as the id of its constant. */
  default void writeLiteral(InstructionWriter out, Attribute attribute) {
    out.constant(toConstant(attribute));
  }

  /** Reads what {@link #writeLiteral} writes. */
  default Attribute readLiteral(InstructionReader in) {
    return fromConstant(in.constant());
  }
}
