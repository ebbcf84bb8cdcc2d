package dev.opdef.ir.kind;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.text.Parser;

/** Stores a symbol's name as a flat reference. */
final class SymbolUseKind implements AttributeKind<String> {
  @Override
  public Attribute wrap(String value) {
    return SymbolRefAttribute.of(value);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof SymbolRefAttribute reference && reference.isFlat();
  }

  @Override
  public String unwrap(Attribute attribute) {
    return ((SymbolRefAttribute) attribute).root();
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.atSymbol();
  }
}
