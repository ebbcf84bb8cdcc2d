package dev.opdef.tools.internal.ods.scope;

import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaNames;

/**
 * A dialect that is to be written.
 *
 * @param partial whether its ops, or some of them, are declared elsewhere
 * @param names the classes that its ops, types and attributes have taken
 */
public record Dialect(String name, Def def, String packageName, boolean partial, JavaNames names) {
  /** Names what gives way if the compiler refuses a family, a constraint or a function of it. */
  public String origin() {
    return "dialect " + name;
  }

  public String namespace() {
    return def.string("cppNamespace");
  }

  /** Returns the start of the names of the classes that the processor writes. */
  public String javaName() {
    return JavaNames.type(name, "Dialect");
  }
}
