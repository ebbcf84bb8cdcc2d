package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;

/** A trait's check that runs once each member is known to meet its constraint. */
public interface TraitRule {
  /** Reports what is wrong with {@code op}, if anything. */
  void verify(Operation op, Diagnostics out);
}
