package dev.opdef.standard.internal.arith;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.function.Consumer;

/** The types of a select: that of the condition is written only if it is not {@code i1}. */
@Lossless
public final class SelectTypes {
  private SelectTypes() {}

  public static void parseSelectTypes(
      OpParser parser, Consumer<Type> condition, Consumer<Type> result) {
    Type first = parser.type();
    boolean hasBoth = parser.accept(",");
    condition.accept(hasBoth ? first : IntegerType.I1);
    result.accept(hasBoth ? parser.type() : first);
  }

  @Written("[$0,]? $1")
  public static void printSelectTypes(OpPrinter printer, Type condition, Type result) {
    if (condition instanceof ShapedType) {
      printer.type(condition).text(", ");
    }
    printer.type(result);
  }
}
