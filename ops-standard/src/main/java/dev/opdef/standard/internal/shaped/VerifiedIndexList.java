package dev.opdef.standard.internal.shaped;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import java.util.List;
import java.util.function.Consumer;

/** The directive for ops whose verifier counts the list's operands, so that no text is lost. */
@Lossless
public final class VerifiedIndexList {
  private VerifiedIndexList() {}

  /** Reads the list. */
  public static void parseDynamicIndexList(
      OpParser parser, Consumer<OperandRef> values, Consumer<List<Long>> integers) {
    DynamicIndexList.parseDynamicIndexList(parser, values, integers);
  }

  /** Writes the list. */
  @Written("[(bare($1) | %value), ...]")
  public static void printDynamicIndexList(
      OpPrinter printer, List<? extends Value<?>> values, List<Long> integers) {
    DynamicIndexList.printDynamicIndexList(printer, values, integers);
  }
}
