package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import java.util.List;

/** Stores literal words as an array of {@code i32} attributes, written {@code [1, 2]}. */
@Constraint("32-bit integer array attribute")
public final class WordsKind implements AttributeKind<List<Integer>> {
  private static final AttributeKind<List<Integer>> ARRAY =
      AttributeKinds.arrayOf(AttributeKinds.INT);

  @Override
  public Attribute wrap(List<Integer> words) {
    return ARRAY.wrap(words);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return ARRAY.holds(attribute);
  }

  @Override
  public List<Integer> unwrap(Attribute attribute) {
    return ARRAY.unwrap(attribute);
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public Attribute parse(Parser parser) {
    return wrap(parser.list("[", "]", () -> Numbers.parseWord(parser)));
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer.text("[").list(unwrap(attribute), word -> printer.integer(word)).text("]");
  }
}
