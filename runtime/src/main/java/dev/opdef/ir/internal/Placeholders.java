package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.definition.AttributeMember;

/** Finds the ops that are not known to equal any other, since their data has been elided. */
public final class Placeholders {
  private Placeholders() {}

  /** Returns whether one of the attributes that an op declares is a placeholder. */
  public static boolean areIn(Operation op) {
    for (AttributeMember<?> member : op.definition().attributes()) {
      if (member.stored(op) instanceof DenseResourceAttribute data && data.isPlaceholder()) {
        return true;
      }
    }
    return false;
  }
}
