package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;

/** A trait's check that runs after the ops in the regions have been verified. */
public interface RegionRule {
  /** Reports what is wrong with {@code op}, if anything. */
  void verifyRegions(Operation op, Diagnostics out);
}
