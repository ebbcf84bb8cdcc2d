package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import java.util.List;
import java.util.function.Supplier;

/** The regions of {@code scf.reduce}. Counting them tells them from the attributes that follow. */
@Lossless
public final class Reductions {
  private Reductions() {}

  public static void parseReductions(
      OpParser parser, List<OperandRef> values, Supplier<Region> regions) {
    for (int i = 0; i < values.size(); i++) {
      if (i > 0) {
        parser.expect(",");
      }
      parser.region(regions.get(), List.of());
    }
  }

  @Written("$1")
  public static void printReductions(
      OpPrinter printer, List<Value<?>> values, List<Region> regions) {
    printer.list(
        regions,
        region -> printer.region(region, /* entryArguments= */ true, /* terminators= */ true));
  }
}
