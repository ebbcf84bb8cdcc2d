package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import org.jspecify.annotations.Nullable;

/**
 * What a file may name.
 *
 * @param earlier what the dialects have retired, if this is an upgrade
 */
record Vocabulary(Catalog catalog, @Nullable EarlierDialects earlier, boolean allowsUnregistered) {
  Dialects dialects() {
    return earlier != null ? earlier : catalog;
  }

  /** Returns whether an attribute that an op has retired is to be read, and not refused. */
  boolean upgrades(OpDefinition op, String attribute) {
    return earlier != null && earlier.hadAttribute(op, attribute);
  }
}
