package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;

/**
 * Stores a list of integers inside another as a dense array, and takes a plain array for one too.
 */
record InnerListKind<J>(AttributeKind<J> dense, AttributeKind<J> plain)
    implements AttributeKind<J> {
  @Override
  public Attribute wrap(J value) {
    return dense.wrap(value);
  }

  @Override
  public String propertyForm() {
    return dense.propertyForm();
  }

  @Override
  public void writeProperty(FieldWriter out, Attribute attribute) {
    dense.writeProperty(out, dense.wrap(unwrap(attribute)));
  }

  @Override
  public Attribute readProperty(FieldReader in) {
    return dense.readProperty(in);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return dense.holds(attribute) || plain.holds(attribute);
  }

  @Override
  public J unwrap(Attribute attribute) {
    return (dense.holds(attribute) ? dense : plain).unwrap(attribute);
  }

  @Override
  public void writeLiteral(InstructionWriter out, Attribute attribute) {
    dense.writeLiteral(out, wrap(unwrap(attribute)));
  }

  @Override
  public Attribute readLiteral(InstructionReader in) {
    return dense.readLiteral(in);
  }
}
