package dev.opdef.cli.batch;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.pass.IrDumps;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.pass.PassTimes;
import dev.opdef.ir.pass.Passes;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The options that say how passes run, and what is shown meanwhile. */
public final class ManagerFlags {
  private static final String BEFORE = "mlir-print-ir-before";
  private static final String AFTER = "mlir-print-ir-after";

  private final Supplier<List<String>> before;
  private final Supplier<List<String>> after;
  private final BooleanSupplier beforeAll;
  private final BooleanSupplier afterAll;
  private final BooleanSupplier afterChange;
  private final BooleanSupplier afterFailure;
  private final BooleanSupplier timing;
  private final BooleanSupplier oneThread;

  /** Declares the options. */
  public ManagerFlags(Options options) {
    before = options.values(BEFORE, "PASS,...", "Print the IR before these passes.");
    after = options.values(AFTER, "PASS,...", "Print the IR after these passes.");
    beforeAll = options.flag("mlir-print-ir-before-all", "Print the IR before each pass.");
    afterAll = options.flag("mlir-print-ir-after-all", "Print the IR after each pass.");
    afterChange =
        options.flag("mlir-print-ir-after-change", "Print it only after a pass that changes it.");
    afterFailure =
        options.flag("mlir-print-ir-after-failure", "Print it only after a pass that fails.");
    timing = options.flag("mlir-timing", "Show how long each pass takes.");
    oneThread = options.flag("mlir-disable-threading", "Run passes on one op at a time.");
  }

  /** Returns a clock that starts now, if times are to be shown. */
  public Optional<PassTimes> startTiming() {
    return timing.getAsBoolean() ? Optional.of(new PassTimes()) : Optional.empty();
  }

  /** Returns the manager that was asked for, which prints IR to {@code err}. */
  public PassManager manager(Passes passes, PrintOptions printing, PrintStream err) {
    PassManager manager =
        oneThread.getAsBoolean() ? PassManager.DEFAULT.withThreads(1) : PassManager.DEFAULT;
    Set<String> namedBefore = names(BEFORE, before.get(), passes);
    Set<String> namedAfter = names(AFTER, after.get(), passes);
    boolean narrowed = afterChange.getAsBoolean() || afterFailure.getAsBoolean();
    boolean beforeEach = beforeAll.getAsBoolean();
    boolean afterEach = afterAll.getAsBoolean() || (narrowed && namedAfter.isEmpty());
    if (!beforeEach && !afterEach && namedBefore.isEmpty() && namedAfter.isEmpty()) {
      return manager;
    }
    IrDumps.After narrowing =
        afterFailure.getAsBoolean() ? IrDumps.After.FAILURE : IrDumps.After.CHANGE;
    return manager.withListener(
        new IrDumps(
            err::print,
            printing,
            pass -> beforeEach || namedBefore.contains(pass),
            pass -> afterEach || namedAfter.contains(pass),
            narrowed ? narrowing : IrDumps.After.ALWAYS));
  }

  private static Set<String> names(String flag, List<String> lists, Passes passes) {
    Set<String> names = new HashSet<>();
    try {
      for (String list : lists) {
        for (String name : list.split(",", -1)) {
          names.add(passes.named(name.strip()).name());
        }
      }
    } catch (PassOptionException e) {
      throw CommandException.badCall("--" + flag + ": " + e.getMessage());
    }
    return names;
  }
}
