package dev.opdef.processor.model;

import java.util.List;
import java.util.Optional;

/**
 * A dialect, or an extended instruction set within one.
 *
 * @param name the dialect's name, or the name under which a binary imports the set
 * @param prefix what it adds to its ops' names
 * @param formerPrefixes earlier prefixes
 * @param javaName what the names of the generated API classes start with
 * @param doc the Javadoc of its carrier; empty if that is in another jar
 * @param homePackage the carrier's package; empty if that is in another jar
 * @param keepsUnknown whether types and attributes that are not declared are kept as text
 * @param partial whether the dialect has ops that are not declared
 * @param standard whether it gives way to another of its name
 * @param constants the names of the ops that its ops fold to
 */
public record Namespace(
    String name,
    String prefix,
    List<String> formerPrefixes,
    String javaName,
    String doc,
    Optional<String> homePackage,
    boolean keepsUnknown,
    boolean partial,
    boolean standard,
    List<String> constants) {
  /** Returns this namespace with API classes whose names start with {@code stem}. */
  public Namespace withJavaName(String stem) {
    return new Namespace(
        name,
        prefix,
        formerPrefixes,
        stem,
        doc,
        homePackage,
        keepsUnknown,
        partial,
        standard,
        constants);
  }
}
