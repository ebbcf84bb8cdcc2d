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
import java.util.Optional;

/**
 * The list {@code (%argument = %input, ...)} of a conditional or a loop. An argument that only the
 * list declares, and whose type is not its input's, is written {@code %argument: type}.
 */
record GraphInputs(int position, List<Pair> pairs) {
  private record Pair(OperandRef argument, Optional<Type> ownType, OperandRef input) {}

  /** Reads the list, if one follows. It gives types only where it {@code declares} arguments. */
  static GraphInputs parse(OpParser parser, boolean declares) {
    int position = parser.position();
    return new GraphInputs(
        position,
        parser.at("(") ? parser.list("(", ")", () -> parsePair(parser, declares)) : List.of());
  }

  private static Pair parsePair(OpParser parser, boolean declares) {
    OperandRef argument = parser.operand();
    Optional<Type> ownType =
        declares && parser.accept(":") ? Optional.of(parser.type()) : Optional.empty();
    parser.expect("=");
    return new Pair(argument, ownType, parser.operand());
  }

  /** Adds the inputs to the op's operands. */
  void resolve(OpParser parser, OperationState state, List<Type> types) {
    if (types.size() != pairs.size()) {
      throw parser.error(
          position,
          "expected a type for each of " + pairs.size() + " inputs, but got " + types.size());
    }
    for (int i = 0; i < types.size(); i++) {
      state.addOperand(parser.resolve(pairs.get(i).input, types.get(i)));
    }
  }

  /** Returns the arguments that the list declares, given the types of the inputs. */
  List<OpParser.Argument> arguments(OpParser parser, List<Type> types) {
    List<OpParser.Argument> arguments = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      OperandRef name = pairs.get(i).argument;
      arguments.add(
          new OpParser.Argument(
              name, pairs.get(i).ownType.orElse(types.get(i)), parser.location(name.position())));
    }
    return arguments;
  }

  /** Writes a space and the list, unless it is empty. */
  static void print(
      OpPrinter printer, Region graph, List<? extends Value<?>> inputs, boolean declares) {
    for (int i = 0; i < inputs.size(); i++) {
      Value<?> argument = graph.entry().argument(i);
      printer.text(i == 0 ? " (" : ", ");
      printer.value(argument);
      if (declares && !argument.type().equals(inputs.get(i).type())) {
        printer.text(": ").type(argument.type());
      }
      printer.text(" = ");
      printer.value(inputs.get(i));
    }
    printer.text(inputs.isEmpty() ? "" : ")");
  }
}
