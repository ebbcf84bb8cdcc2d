package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Region;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The cases of {@code scf.index_switch}, each on a line of its own: <code>case 2 {...}</code>. */
@Lossless
public final class RegionCases {
  private RegionCases() {}

  public static void parseRegionCases(
      OpParser parser, Consumer<List<Long>> cases, Supplier<Region> regions) {
    List<Long> numbers = new ArrayList<>();
    while (parser.accept("case")) {
      numbers.add(parser.integer());
      parser.region(regions.get(), List.of());
    }
    cases.accept(numbers);
  }

  @Written("[case NUMBER { REGION }]? ...")
  public static void printRegionCases(OpPrinter printer, List<Long> cases, List<Region> regions) {
    for (int i = 0; i < cases.size(); i++) {
      printer.newline().text("case ").integer(cases.get(i)).text(" ");
      printer.region(regions.get(i), /* entryArguments= */ false, /* terminators= */ true);
    }
  }
}
