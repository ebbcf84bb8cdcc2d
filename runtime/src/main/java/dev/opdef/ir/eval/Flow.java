package dev.opdef.ir.eval;

import dev.opdef.ir.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a terminator sends control, and with which data. */
public final class Flow {
  final @Nullable Block target;
  final boolean leavesFunction;
  final List<Datum> data;

  private Flow(@Nullable Block target, boolean leavesFunction, List<? extends Datum> data) {
    this.target = target;
    this.leavesFunction = leavesFunction;
    this.data = List.copyOf(data);
  }

  /** Goes on in another block of the region. */
  public static Flow jump(Block target, List<? extends Datum> arguments) {
    return new Flow(target, false, arguments);
  }

  /** Ends the region. The op that ran it gets the data. */
  public static Flow exit(List<? extends Datum> data) {
    return new Flow(null, false, data);
  }

  /** Ends the function that is being called, from however deep in its regions. */
  public static Flow leaveFunction(List<? extends Datum> results) {
    return new Flow(null, true, results);
  }
}
