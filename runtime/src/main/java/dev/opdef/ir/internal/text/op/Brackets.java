package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import org.jspecify.annotations.Nullable;

/** The ways to write a dictionary of an op's attributes. */
enum Brackets {
  PLAIN(" {", "}"),
  KEYWORD(" attributes {", "}"),
  PROPERTIES(" <{", "}>");

  final String open;
  final String close;

  Brackets(String open, String close) {
    this.open = open;
    this.close = close;
  }

  /** Returns what stands in such a dictionary for a declared attribute. */
  @Nullable Attribute shown(AttributeMember<?> member, Operation op) {
    Attribute stored = member.stored(op);
    return this == PROPERTIES ? member.toProperty(stored) : stored;
  }
}
