package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.rule.LiteralList;

/** Stores literal words as an array of {@code i32} attributes, written {@code [1, 2]}. */
@Constraint(value = "32-bit integer array attribute", brief = "list of `i32`")
@Lossless
@Written("[NUMBER, ...]")
public final class WordsKind extends LiteralList {
  @Override
  public Attribute parse(Parser parser) {
    return wrap(parser.list("[", "]", () -> Numbers.parseWord(parser)));
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    printer.text("[").list(unwrap(attribute), word -> printer.integer(word)).text("]");
  }
}
