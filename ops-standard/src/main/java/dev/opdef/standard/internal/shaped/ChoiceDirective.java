package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import java.util.function.Consumer;

/** {@code custom<Choice>($flag, "yes", "no")}: a boolean that is spelled as one of two keywords. */
@Lossless
public final class ChoiceDirective {
  private ChoiceDirective() {}

  /** Reads one of the keywords. */
  public static void parseChoice(OpParser parser, Consumer<Boolean> flag, String yes, String no) {
    if (!parser.at(yes) && !parser.at(no)) {
      throw parser.error("expected '" + yes + "' or '" + no + "'");
    }
    flag.accept(parser.keyword().equals(yes));
  }

  /** Writes one of the keywords. */
  @Written("($1 | $2)")
  public static void printChoice(OpPrinter printer, boolean flag, String yes, String no) {
    printer.text(flag ? yes : no);
  }
}
