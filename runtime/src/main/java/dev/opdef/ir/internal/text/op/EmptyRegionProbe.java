package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.text.OpPrinter;
import java.io.OutputStream;

/** Runs the custom syntax of one op, without its content, to see which regions that writes. */
final class EmptyRegionProbe extends AbstractOpPrinter {
  private boolean wroteEmptyRegion;

  EmptyRegionProbe(Forms forms) {
    super(OutputStream.nullOutputStream(), new Aliases(), forms);
  }

  /** Returns whether each empty region of an op has no block, and no place in its text. */
  boolean omitsEmptyRegions(Operation op) {
    for (Region region : op.regions()) {
      if (!region.isEmpty() && region.entry().isEmpty()) {
        return false;
      }
    }
    wroteEmptyRegion = false;
    op.definition().behavior().print(this, op);
    return !wroteEmptyRegion;
  }

  @Override
  public OpPrinter region(Region region, boolean entryArguments, boolean terminators) {
    wroteEmptyRegion |= region.isEmpty();
    return this;
  }

  @Override
  protected boolean printAlias(Object value) {
    return true;
  }

  @Override
  public OpPrinter genericOperation(Operation op) {
    return this;
  }

  @Override
  public OpPrinter argument(Value<?> argument, DictionaryAttribute attributes) {
    return this;
  }

  @Override
  public OpPrinter value(Value<?> value) {
    return this;
  }

  @Override
  public OpPrinter successor(Block block) {
    return this;
  }

  @Override
  public OpPrinter newline() {
    return this;
  }
}
