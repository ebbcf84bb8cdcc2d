package dev.opdef.ir.kind;

import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import java.util.ArrayList;
import java.util.List;

/** Spells a list as its elements, separated by commas. */
final class ListParameterKind<J> implements ParameterKind<List<J>> {
  private final ParameterKind<J> element;
  private final boolean bare;

  ListParameterKind(ParameterKind<J> element, boolean bare) {
    this.element = element;
    this.bare = bare;
  }

  @Override
  public boolean hasBracketsInStruct() {
    return !bare;
  }

  @Override
  public boolean isList() {
    return true;
  }

  @Override
  public boolean startsAt(Parser parser) {
    return element.startsAt(parser);
  }

  @Override
  public List<J> parse(Parser parser) {
    List<J> values = new ArrayList<>();
    // A misspelt keyword is read too, so that the element's own error explains it.
    if (element.startsAt(parser) || parser.atKeyword()) {
      do {
        values.add(element.parse(parser));
      } while (!atNextPair(parser) && parser.accept(","));
    }
    return values;
  }

  private boolean atNextPair(Parser parser) {
    return bare && parser instanceof TextParser text && text.atCommaAndPair();
  }

  @Override
  public void print(Printer printer, List<J> values) {
    printer.list(values, value -> element.print(printer, value));
  }

  @Override
  public List<J> asReadBack(List<J> values) {
    List<J> read = new ArrayList<>(values.size());
    for (J value : values) {
      read.add(element.asReadBack(value));
    }
    return List.copyOf(read);
  }
}
