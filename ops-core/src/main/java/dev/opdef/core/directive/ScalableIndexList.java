package dev.opdef.core.directive;

import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * {@code custom<DynamicIndexList>($values, $integers, $scalable)}: a {@link DynamicIndexList} whose
 * scalable entries stand in brackets of their own, as in {@code [2, [4], [%n]]}.
 *
 * <p>The third member is a {@code List<Boolean>} with one flag for each entry.
 */
public final class ScalableIndexList {
  private ScalableIndexList() {}

  /** Reads the list. */
  public static void parseDynamicIndexList(
      OpParser parser,
      Consumer<OperandRef> values,
      Consumer<List<Long>> integers,
      Consumer<List<Boolean>> scalable) {
    List<Boolean> flags = new ArrayList<>();
    integers.accept(parser.list("[", "]", () -> parseEntry(parser, values, flags)));
    scalable.accept(flags);
  }

  private static long parseEntry(
      OpParser parser, Consumer<OperandRef> values, List<Boolean> flags) {
    boolean scalable = parser.accept("[");
    long integer = IndexEntries.parse(parser, values, null);
    if (scalable) {
      parser.expect("]");
    }
    flags.add(scalable);
    return integer;
  }

  /** Writes the list. An entry that has no flag is not scalable. */
  @Written("[(NUMBER | %value | [NUMBER] | [%value]), ...]")
  public static void printDynamicIndexList(
      OpPrinter printer,
      List<? extends Value<?>> values,
      List<Long> integers,
      List<Boolean> scalable) {
    Iterator<? extends Value<?>> remaining = values.iterator();
    Iterator<Boolean> flags = scalable.iterator();
    printer.text("[");
    printer.list(
        integers,
        integer -> {
          boolean bracketed = flags.hasNext() && flags.next();
          printer.text(bracketed ? "[" : "");
          IndexEntries.print(printer, integer, remaining, false);
          printer.text(bracketed ? "]" : "");
        });
    printer.text("]");
  }
}
