package dev.opdef.spirv.internal.syntax;

import dev.opdef.ir.Block;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.flow.SwitchOp;
import dev.opdef.spirv.internal.SwitchCases;
import java.util.ArrayList;
import java.util.List;

/** {@code %x : i32, [default: ^a, 1: ^b(%y : f32)]}, printed with one case on each line. */
public final class SwitchText implements OpSyntax<SwitchOp> {
  @Override
  public void parse(OpParser parser, OperationState state) {
    OperandRef selector = parser.operand();
    parser.expect(":");
    IntegerType type = parser.type(IntegerType.class);
    SwitchCases cases = new SwitchCases(state, parser.resolve(selector, type));
    parser.expect(",");
    parser.expect("[");
    parser.expect("default");
    parser.expect(":");
    cases.setDefault(parser.successor(), parseArguments(parser));
    while (parser.accept(",")) {
      long literal = Numbers.parseBits(parser, type);
      parser.expect(":");
      cases.add(literal, parser.successor(), parseArguments(parser));
    }
    parser.expect("]");
    cases.finish();
    parser.attrDict(state);
  }

  private static List<Value<?>> parseArguments(OpParser parser) {
    List<Value<?>> arguments = new ArrayList<>();
    if (parser.accept("(")) {
      List<OperandRef> names = parser.operandList();
      parser.expect(":");
      int position = parser.position();
      List<Type> types = parser.typeList();
      if (types.size() != names.size()) {
        throw parser.error(
            position, names.size() + " operands present, but expected " + types.size());
      }
      for (int i = 0; i < names.size(); i++) {
        arguments.add(parser.resolve(names.get(i), types.get(i)));
      }
      parser.expect(")");
    }
    return arguments;
  }

  @Override
  public void print(OpPrinter printer, SwitchOp op) {
    IntegerType type = op.selector().type();
    printer.text(" ");
    printer.value(op.selector()).text(" : ").type(type).text(", [");
    printer.newline().text("  default: ");
    List<List<Value<Type>>> arguments = op.successorArguments();
    printTarget(printer, op.defaultTarget(), arguments.get(0));
    long[] literals = op.literals().map(DenseElementsAttribute::toLongArray).orElse(new long[0]);
    for (int i = 0; i < literals.length; i++) {
      printer.text(",");
      long bits = literals[i] & (-1L >>> (Long.SIZE - type.width()));
      printer.newline().text("  " + Long.toUnsignedString(bits) + ": ");
      printTarget(printer, op.successors().get(i + 1), arguments.get(i + 1));
    }
    printer.newline().text("]");
    printer.attrDict(op, "literals", "case_operand_segments", "operandSegmentSizes");
  }

  private static void printTarget(OpPrinter printer, Block target, List<Value<Type>> arguments) {
    printer.successor(target);
    if (!arguments.isEmpty()) {
      printer.text("(");
      printer.values(arguments).text(" : ").types(Values.typesOf(arguments)).text(")");
    }
  }
}
