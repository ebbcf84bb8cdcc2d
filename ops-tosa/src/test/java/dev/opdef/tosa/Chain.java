package dev.opdef.tosa;

import dev.opdef.ir.ModuleOp;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes a function whose ops each take the result of the one before. */
final class Chain {
  private record Named(String name, String type) {}

  private final StringJoiner arguments = new StringJoiner(", ");
  private final StringBuilder body = new StringBuilder();
  private Named last = new Named("", "");
  private int names;

  /**
   * Adds {@code name attributes : (operands) -> results}. An operand in square brackets is a
   * constant shape, one with {@code =} in front of its type is a constant tensor, {@code ^} is the
   * last result, and any other is an argument.
   */
  Chain add(String name, String attributes, String operands, String results) {
    List<Named> uses = Stream.of(operands.split(" ", -1)).map(this::operand).toList();
    List<String> outputs =
        Stream.of(results.split(" ", -1))
            .map(type -> type.startsWith("!") ? type : "tensor<" + type + ">")
            .toList();
    String result = "%v" + names++;
    body.append(
        "%s:%s = tosa.%s %s %s : (%s) -> (%s)\n"
            .formatted(
                result,
                outputs.size(),
                name,
                String.join(", ", uses.stream().map(Named::name).toList()),
                attributes,
                String.join(", ", uses.stream().map(Named::type).toList()),
                String.join(", ", outputs)));
    last = new Named(result + "#0", outputs.get(0));
    return this;
  }

  /** Returns the function, which returns nothing. */
  ModuleOp withoutResult() {
    return Models.function(arguments.toString(), body.toString());
  }

  /** Returns the function, which returns the last result. */
  ModuleOp withResult() {
    return Models.CONTEXT.parse(
        "func.func @f(%1$s) -> %2$s {\n%3$sreturn %4$s : %2$s\n}"
            .formatted(arguments, last.type, body, last.name));
  }

  private Named operand(String text) {
    if (text.equals("^")) {
      return last;
    } else if (text.endsWith("]")) {
      int length = text.split(",", -1).length;
      return constant("const_shape", text, length + "xindex", "!tosa.shape<" + length + ">");
    }
    String[] parts = text.split("=", -1);
    if (parts.length == 2) {
      return constant("const", parts[0], parts[1], "tensor<" + parts[1] + ">");
    }
    Named argument = new Named("%v" + names++, "tensor<" + text + ">");
    arguments.add(argument.name + ": " + argument.type);
    return argument;
  }

  private Named constant(String op, String values, String held, String type) {
    String name = "%v" + names++;
    body.append(
        "%s = tosa.%s values(dense<%s> : tensor<%s>) : () -> %s\n"
            .formatted(name, op, values, held, type));
    return new Named(name, type);
  }
}
