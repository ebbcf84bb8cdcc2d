package dev.opdef.ir.pass;

import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Prints the IR around passes, under MLIR's headings. */
public final class IrDumps implements PassListener {
  /** When the IR is printed after a pass. */
  public enum After {
    /** Whatever the pass has done. */
    ALWAYS,
    /** If the pass has changed it, or has failed. */
    CHANGE,
    /** If the pass has failed. */
    FAILURE
  }

  private final Consumer<String> out;
  private final PrintOptions printing;
  private final Predicate<String> before;
  private final Predicate<String> after;
  private final After when;
  private String found = "";

  /**
   * Makes a listener for one run at a time.
   *
   * @param out takes each dump
   * @param before selects, by their flags, the passes before which the IR is printed
   * @param after likewise, after which
   */
  public IrDumps(
      Consumer<String> out,
      PrintOptions printing,
      Predicate<String> before,
      Predicate<String> after,
      After when) {
    this.out = out;
    this.printing = printing;
    this.before = before;
    this.after = after;
    this.when = when;
  }

  @Override
  public void before(PassName pass, Operation op) {
    if (before.test(pass.flag())) {
      dump("Before " + pass.title(), pass, op, printing);
    }
    if (when == After.CHANGE && after.test(pass.flag())) {
      found = contentOf(op);
    }
  }

  @Override
  public void after(PassName pass, Operation op, boolean failed) {
    if (!after.test(pass.flag())) {
      return;
    }
    if (failed) {
      dump("After " + pass.title() + " Failed", pass, op, printing.withGeneric(true));
    } else if (when == After.ALWAYS || (when == After.CHANGE && !found.equals(contentOf(op)))) {
      dump("After " + pass.title(), pass, op, printing);
    }
  }

  private static String contentOf(Operation op) {
    return text(op, PrintOptions.DEFAULT.withGeneric(true).withDebugInfo(true));
  }

  private void dump(String moment, PassName pass, Operation op, PrintOptions form) {
    String heading = "// -----// IR Dump " + moment + " (" + pass.flag() + ") //----- //\n";
    out.accept(heading + text(op, form).stripTrailing() + "\n\n");
  }

  /** Only the op at the top has aliases to define. */
  private static String text(Operation op, PrintOptions form) {
    return (op.parentOp().isPresent() ? form.withLocalScope(true) : form).text(op);
  }
}
