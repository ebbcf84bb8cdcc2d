package dev.opdef.standard.internal.scf;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.scf.YieldOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Checks that the values which go into and out of regions have the types that are due. */
public final class RegionTypes {
  private RegionTypes() {}

  /** Returns the types of a loop body's arguments. */
  public static List<Type> countersThen(
      int counters, Type counter, List<? extends Value<?>> carried) {
    List<Type> types = new ArrayList<>(Collections.nCopies(counters, counter));
    types.addAll(Values.typesOf(carried));
    return types;
  }

  /** Returns the arguments of a region without its first few. */
  public static List<Value<?>> argumentsFrom(int first, Region region) {
    List<Value<?>> arguments = region.entry().arguments();
    return arguments.subList(first, arguments.size());
  }

  /** Returns the last op of a region that has one block, and has been verified. */
  public static Operation terminatorOf(Region region) {
    return region.entry().lastOp().orElseThrow();
  }

  /** Requires equally many lower bounds, upper bounds and steps. */
  public static void requireGrid(List<?> lower, List<?> upper, List<?> steps, Diagnostics out) {
    out.require(
        lower.size() == steps.size() && upper.size() == steps.size(),
        "needs equally many lower bounds, upper bounds and steps, but has %s, %s and %s",
        lower.size(),
        upper.size(),
        steps.size());
  }

  /**
   * Requires the arguments of a region, which the message calls {@code name}, to have some types.
   */
  public static void requireArguments(Region region, String name, List<Type> due, Diagnostics out) {
    requireTypes(name, "take", region.entry().argumentTypes(), due, out);
  }

  /** Requires each yield that ends a block of a region to have values like {@code due}. */
  public static void requireYields(
      Region region, String name, List<Value<?>> due, Diagnostics out) {
    for (Block block : region.blocks()) {
      if (block.lastOp().orElse(null) instanceof YieldOp end) {
        requireTypes(name, "yield", Values.typesOf(end.values()), Values.typesOf(due), out);
      }
    }
  }

  /** Requires two lists of types to be equal. The message says who must do what with them. */
  public static void requireTypes(
      String subject, String verb, List<Type> found, List<Type> due, Diagnostics out) {
    if (!found.equals(due)) {
      throw out.error(
          "expects "
              + subject
              + " to "
              + verb
              + " "
              + listed(due)
              + ", but found "
              + listed(found));
    }
  }

  private static String listed(List<Type> types) {
    return types.stream().map(Type::toString).collect(Collectors.joining(", ", "(", ")"));
  }
}
