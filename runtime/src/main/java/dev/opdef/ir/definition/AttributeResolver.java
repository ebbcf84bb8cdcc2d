package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * A trait's record that lets attributes of the op be references to symbols. The reference is what
 * is stored, printed and encoded; accessors and the verifier see the value behind it.
 */
public interface AttributeResolver {
  /** Returns whether a member may be a reference. By default all may. */
  default boolean covers(AttributeMember<?> member) {
    return true;
  }

  /** Returns the constant that {@code reference} stands for, or reports why there is none. */
  Attribute resolve(Operation op, SymbolRefAttribute reference, Diagnostics out);
}
