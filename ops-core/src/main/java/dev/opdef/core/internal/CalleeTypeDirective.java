package dev.opdef.core.internal;

import dev.opdef.dsl.Written;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.function.Consumer;

/** The function type of an indirect call, which gives the types of all its values. */
public final class CalleeTypeDirective {
  private CalleeTypeDirective() {}

  /** Reads the type. */
  public static void parseCalleeType(
      OpParser parser, Consumer<Type> callee, Consumer<Type> arguments, Consumer<Type> results) {
    FunctionType type = parser.type(FunctionType.class);
    callee.accept(type);
    type.inputs().forEach(arguments);
    type.results().forEach(results);
  }

  /** Writes the type. */
  @Written("(TYPE, ...) -> (TYPE, ...)")
  public static void printCalleeType(
      OpPrinter printer, Type callee, List<Type> arguments, List<Type> results) {
    printer.type(callee);
  }
}
