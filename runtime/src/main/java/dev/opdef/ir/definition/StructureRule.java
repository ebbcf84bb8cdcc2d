package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;

/** A trait's check that runs before the members' constraints, so it must not read the members. */
public interface StructureRule {
  /** Reports what is wrong with {@code op}, if anything. */
  void verifyStructure(Operation op, Diagnostics out);
}
