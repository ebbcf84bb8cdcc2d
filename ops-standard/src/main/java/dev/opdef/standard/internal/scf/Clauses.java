package dev.opdef.standard.internal.scf;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The pieces of text that several ops have. */
final class Clauses {
  private Clauses() {}

  /** Reads {@code -> f32} or {@code -> (f32, i1)} if it follows, as the results of the op. */
  static List<Type> parseResults(OpParser parser, OperationState state) {
    if (!parser.accept("->")) {
      return List.of();
    }
    List<Type> types =
        parser.at("(") ? parser.list("(", ")", parser::type) : List.of(parser.type());
    types.forEach(state::addResultType);
    return types;
  }

  /** Writes {@code -> (f32)}, unless there are no results. */
  static void printResults(OpPrinter printer, Operation op) {
    if (op.resultCount() > 0) {
      printer.text(" -> (").types(Values.typesOf(op.results())).text(")");
    }
  }

  /** Writes the results without parentheses, where that leaves no doubt. */
  static void printBareResults(OpPrinter printer, Operation op) {
    if (op.resultCount() == 1 && !(op.result(0).type() instanceof FunctionType)) {
      printer.text(" -> ").type(op.result(0).type());
    } else {
      printResults(printer, op);
    }
  }

  /** Reads {@code (%i, %j)}, the counters of a grid. */
  static List<OpParser.Argument> parseCounters(OpParser parser) {
    return parser.list("(", ")", () -> parser.argument(parser.operand(), IndexType.INDEX));
  }

  /** Refuses a list that starts at {@code position} and has the wrong length. */
  static void requireCount(OpParser parser, int position, String what, int due, int found) {
    if (found != due) {
      throw parser.error(position, "expected " + due + " " + what + ", but found " + found);
    }
  }

  /** Adds operands to the member that has a name. */
  static void addOperands(OperationState state, String member, List<Value<?>> values) {
    state.addOperands((ValueMember) state.definition().member(member).orElseThrow(), values);
  }

  /** Resolves names that stand for indices. */
  static List<Value<?>> indices(OpParser parser, List<OperandRef> names) {
    return names.stream().<Value<?>>map(name -> parser.resolve(name, IndexType.INDEX)).toList();
  }

  /** Resolves names whose types are listed at {@code position}. */
  static List<Value<?>> resolve(
      OpParser parser, List<OperandRef> names, List<Type> types, int position) {
    requireCount(parser, position, "types, one for each initial value", names.size(), types.size());
    List<Value<?>> values = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      values.add(parser.resolve(names.get(i), types.get(i)));
    }
    return values;
  }

  /** Writes a region without its arguments, and without a terminator that says nothing. */
  static void printBody(OpPrinter printer, Operation op, Region region) {
    boolean saysSomething =
        op.resultCount() > 0 || !RegionTypes.terminatorOf(region).extraAttributes().isEmpty();
    printer.text(" ");
    printer.region(region, /* entryArguments= */ false, /* terminators= */ saysSomething);
  }
}
