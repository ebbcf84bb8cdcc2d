package dev.opdef.tools.internal.ods.scope;

import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaClass;
import java.util.Optional;

/**
 * An op, a type or an attribute.
 *
 * @param name its name in MLIR text: {@code d.op}, {@code !d.type} or {@code #d.attribute}
 * @param home the dialect in which it is to be written, or nothing if it is loaded
 */
public record Entry(String name, Def def, JavaClass type, Optional<Dialect> home) {
  public boolean isType() {
    return name.startsWith("!");
  }

  /** Returns the name without the dialect's. */
  public String mnemonic() {
    return name.substring(name.indexOf('.') + 1);
  }
}
