package dev.opdef.spirv.rule;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.text.Parser;

/**
 * Stores and encodes a value as another kind does. A subclass gives it a text of its own.
 *
 * @param <J> the Java type
 */
public abstract class DelegatingKind<J> implements AttributeKind<J> {
  private final AttributeKind<J> stored;

  DelegatingKind(AttributeKind<J> stored) {
    this.stored = stored;
  }

  @Override
  public final Attribute wrap(J value) {
    return stored.wrap(value);
  }

  @Override
  public final boolean holds(Attribute attribute) {
    return stored.holds(attribute);
  }

  @Override
  public final J unwrap(Attribute attribute) {
    return stored.unwrap(attribute);
  }

  @Override
  public final boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public final void writeLiteral(InstructionWriter out, Attribute attribute) {
    stored.writeLiteral(out, attribute);
  }

  @Override
  public final Attribute readLiteral(InstructionReader in) {
    return stored.readLiteral(in);
  }
}
