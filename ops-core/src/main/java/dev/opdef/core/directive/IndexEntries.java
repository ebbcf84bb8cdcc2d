package dev.opdef.core.directive;

import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes the entries that all lists of integers and values have in common. */
final class IndexEntries {
  private IndexEntries() {}

  /** Reads an integer, or a value and then its type unless {@code types} is null. */
  static long parse(OpParser parser, Consumer<OperandRef> values, @Nullable Consumer<Type> types) {
    if (parser.atInteger()) {
      return parser.integer();
    }
    if (!parser.at("%")) {
      throw parser.error("expected SSA value or integer");
    }
    values.accept(parser.operand());
    if (types != null) {
      parser.expect(":");
      types.accept(parser.type());
    }
    return Shape.DYNAMIC;
  }

  /** Writes an integer, or the next value if the integer stands for one. */
  static void print(
      OpPrinter printer, long integer, Iterator<? extends Value<?>> values, boolean typed) {
    // An op that no verifier checks may have too few values.
    if (integer != Shape.DYNAMIC || !values.hasNext()) {
      printer.integer(integer);
      return;
    }
    Value<?> value = values.next();
    printer.value(value);
    if (typed) {
      printer.text(" : ").type(value.type());
    }
  }
}
