package dev.opdef.tosa.internal.syntax;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The list {@code (%argument = %input, ...)} of a conditional or a loop. */
record GraphInputs(int position, List<OperandRef> arguments, List<OperandRef> inputs) {
  /** Reads the list, if one follows. */
  static GraphInputs parse(OpParser parser) {
    int position = parser.position();
    List<OperandRef> arguments = new ArrayList<>();
    Supplier<OperandRef> pair =
        () -> {
          arguments.add(parser.operand());
          parser.expect("=");
          return parser.operand();
        };
    return new GraphInputs(
        position, arguments, parser.at("(") ? parser.list("(", ")", pair) : List.of());
  }

  /** Adds the inputs to the op's operands. */
  void resolve(OpParser parser, OperationState state, List<Type> types) {
    if (types.size() != inputs.size()) {
      throw parser.error(
          position,
          "expected a type for each of " + inputs.size() + " inputs, but got " + types.size());
    }
    for (int i = 0; i < types.size(); i++) {
      state.addOperand(parser.resolve(inputs.get(i), types.get(i)));
    }
  }

  /** Returns the arguments, for a region whose entry block does not declare them. */
  List<OpParser.Argument> typed(OpParser parser, List<Type> types) {
    return IntStream.range(0, types.size())
        .mapToObj(
            i ->
                new OpParser.Argument(
                    arguments.get(i), types.get(i), parser.location(arguments.get(i).position())))
        .toList();
  }

  /** Writes a space and the list, unless it is empty. */
  static void print(OpPrinter printer, Region graph, List<? extends Value<?>> inputs) {
    for (int i = 0; i < inputs.size(); i++) {
      printer.text(i == 0 ? " (" : ", ");
      printer.value(graph.entry().argument(i)).text(" = ");
      printer.value(inputs.get(i));
    }
    printer.text(inputs.isEmpty() ? "" : ")");
  }
}
