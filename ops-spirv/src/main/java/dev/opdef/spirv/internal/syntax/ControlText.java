package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.LoopControl;
import dev.opdef.spirv.enums.SelectionControl;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** {@code control(Unroll|MaxIterations, 8)}, which is left out when there is no hint. */
public final class ControlText {
  private ControlText() {}

  /** Reads a selection's hints. */
  public static void parseSelectionControl(Parser parser, Consumer<Set<SelectionControl>> hints) {
    boolean present = parser.accept("control");
    hints.accept(present ? parseOpening(parser, SpirvAttributes.selectionControlKind()) : Set.of());
    if (present) {
      parser.expect(")");
    }
  }

  /** Writes a selection's hints. */
  @Lossless
  @Written(" [control(bare($0))]?")
  public static void printSelectionControl(Printer printer, Set<SelectionControl> hints) {
    print(printer, SpirvAttributes.selectionControlKind(), hints, List.of());
  }

  /** Reads a loop's hints. */
  public static void parseLoopControl(
      Parser parser, Consumer<Set<LoopControl>> hints, Consumer<List<Integer>> numbers) {
    boolean present = parser.accept("control");
    hints.accept(present ? parseOpening(parser, SpirvAttributes.loopControlKind()) : Set.of());
    if (present) {
      if (parser.at(",")) {
        ModuleText.parseWords(parser, numbers);
      }
      parser.expect(")");
    }
  }

  /** Writes a loop's hints. */
  @Written(" [control(bare($0) [, NUMBER, ...]?)]?")
  public static void printLoopControl(
      Printer printer, Set<LoopControl> hints, Optional<List<Integer>> numbers) {
    print(printer, SpirvAttributes.loopControlKind(), hints, numbers.orElse(List.of()));
  }

  private static <E> Set<E> parseOpening(Parser parser, EnumKind<Set<E>> kind) {
    parser.expect("(");
    long bits = 0;
    do {
      bits |= kind.numberOf(kind.parseValue(parser));
    } while (parser.accept("|"));
    return kind.ofNumber(bits).orElseThrow();
  }

  private static <J> void print(Printer printer, EnumKind<J> kind, J hints, List<Integer> numbers) {
    if (kind.numberOf(hints) != 0) {
      printer.text(" control(").text(kind.spellingOf(hints));
      ModuleText.printWords(printer, numbers);
      printer.text(")");
    }
  }
}
