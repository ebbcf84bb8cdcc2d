package dev.opdef.standard.internal.scf;

import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * {@code (%a = %x, %b = %y)}: arguments of a region with their initial values. The types come
 * later.
 */
final class Assignments {
  private final OpParser parser;
  private final List<OpParser.Argument> untyped = new ArrayList<>();
  private final List<OperandRef> initial;

  /** Reads the list if it {@code follows}, and otherwise stands for an empty one. */
  Assignments(OpParser parser, boolean follows) {
    this.parser = parser;
    initial = follows ? parser.list("(", ")", this::parseOne) : List.of();
  }

  private OperandRef parseOne() {
    untyped.add(parser.argument(parser.operand(), NoneType.NONE));
    parser.expect("=");
    return parser.operand();
  }

  /** Returns the initial values, whose types are listed at {@code position}. */
  List<Value<?>> values(List<Type> types, int position) {
    return Clauses.resolve(parser, initial, types, position);
  }

  /** Returns the counters, and then these arguments with the types of their {@link #values}. */
  List<OpParser.Argument> arguments(List<OpParser.Argument> counters, List<Type> types) {
    List<OpParser.Argument> all = new ArrayList<>(counters);
    for (int i = 0; i < untyped.size(); i++) {
      all.add(
          new OpParser.Argument(untyped.get(i).name(), types.get(i), untyped.get(i).location()));
    }
    return all;
  }

  /** Writes the list after a prefix, unless it is empty. */
  static void print(
      OpPrinter printer, String prefix, List<Value<?>> arguments, List<? extends Value<?>> values) {
    if (values.isEmpty()) {
      return;
    }
    Iterator<? extends Value<?>> initial = values.iterator();
    printer.text(prefix).text("(");
    printer.list(arguments, argument -> printAssignment(printer, argument, initial.next()));
    printer.text(")");
  }

  /** Writes {@code %a = %x}. */
  static void printAssignment(OpPrinter printer, Value<?> argument, Value<?> value) {
    printer.value(argument).text(" = ");
    printer.value(value);
  }
}
