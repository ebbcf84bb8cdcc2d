package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;

/** Stores a type as a type attribute. */
final class TypeKind<T extends Type> implements AttributeKind<T> {
  private final Class<T> typeClass;

  TypeKind(Class<T> typeClass) {
    this.typeClass = typeClass;
  }

  @Override
  public Attribute wrap(T value) {
    return TypeAttribute.of(value);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof TypeAttribute held && typeClass.isInstance(held.value());
  }

  @Override
  public T unwrap(Attribute attribute) {
    return typeClass.cast(((TypeAttribute) attribute).value());
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.atType();
  }

  @Override
  public Attribute parse(Parser parser) {
    return TypeAttribute.of(parser.type());
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    out.type(unwrap(attribute));
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    return TypeAttribute.of(in.type());
  }
}
