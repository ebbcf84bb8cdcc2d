package dev.opdef.standard.internal.cf;

import dev.opdef.dsl.Written;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The cases of {@code cf.switch}: {@code default: ^other, 1: ^one(%a : f32)}. */
public final class BlockCases {
  private BlockCases() {}

  public static void parseBlockCases(
      OpParser parser,
      Type flag,
      Consumer<Block> defaultBlock,
      Consumer<OperandRef> defaultOperands,
      Consumer<Type> defaultTypes,
      Consumer<DenseElementsAttribute> values,
      Consumer<Block> blocks,
      Consumer<List<OperandRef>> operands,
      Consumer<List<Type>> types) {
    if (!(flag instanceof IntegerType)) {
      throw parser.error("needs an integer as its flag, but got '" + flag + "'");
    }
    parser.expect("default");
    Jump otherwise = Jump.parse(parser);
    defaultBlock.accept(otherwise.block());
    otherwise.operands().forEach(defaultOperands);
    otherwise.types().forEach(defaultTypes);

    List<Attribute> numbers = new ArrayList<>();
    while (parser.accept(",")) {
      if (!parser.atInteger()) {
        throw parser.error("expected the integer of a case");
      }
      numbers.add(parser.attribute(flag));
      Jump jump = Jump.parse(parser);
      blocks.accept(jump.block());
      operands.accept(jump.operands());
      types.accept(jump.types());
    }
    if (!numbers.isEmpty()) {
      values.accept(DenseElementsAttribute.of(VectorType.of(flag, numbers.size()), numbers));
    }
  }

  @Written(
      """
      default: $1[(%argument, ... : TYPE, ...)]?,
      NUMBER: ^destination[(%argument, ... : TYPE, ...)]?, ...""")
  public static void printBlockCases(
      OpPrinter printer,
      Type flag,
      Block defaultBlock,
      List<Value<?>> defaultOperands,
      List<Type> defaultTypes,
      Optional<DenseElementsAttribute> values,
      List<Block> blocks,
      List<List<Value<?>>> operands,
      List<List<Type>> types) {
    printer.text("  default");
    printJump(printer, defaultBlock, defaultOperands, defaultTypes);
    if (values.isEmpty()) {
      return;
    }
    for (int i = 0; i < blocks.size(); i++) {
      printer.text(",");
      printer.newline().text("  " + spelling((IntegerAttribute) values.get().elementAt(i)));
      printJump(printer, blocks.get(i), operands.get(i), types.get(i));
    }
    printer.newline();
  }

  /** MLIR prints a case without a sign, so -1 in {@code i8} is 255. It reads only 63 bits back. */
  private static BigInteger spelling(IntegerAttribute number) {
    int width = ((IntegerType) number.type()).width();
    return width < Long.SIZE
        ? number.bigValue().mod(BigInteger.ONE.shiftLeft(width))
        : number.bigValue();
  }

  private static void printJump(
      OpPrinter printer, Block block, List<Value<?>> operands, List<Type> types) {
    printer.text(": ");
    printer.successor(block);
    if (!operands.isEmpty()) {
      printer.text("(");
      printer.values(operands).text(" : ").types(types).text(")");
    }
  }

  private record Jump(Block block, List<OperandRef> operands, List<Type> types) {
    static Jump parse(OpParser parser) {
      parser.expect(":");
      Block block = parser.successor();
      if (!parser.accept("(")) {
        return new Jump(block, List.of(), List.of());
      }
      List<OperandRef> operands = parser.operandList();
      parser.expect(":");
      List<Type> types = parser.typeList();
      parser.expect(")");
      return new Jump(block, operands, types);
    }
  }
}
