package dev.opdef.ir.internal.catalog;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What all providers together offer in one dialect, apart from its ops. */
final class DialectEntry {
  final String name;
  final Offers types = new Offers("type");
  final Offers attributes = new Offers("attribute");

  /** Today's prefix of an instruction set for each former one. */
  final Map<String, String> renamedPrefixes = new LinkedHashMap<>();

  /** The names of the ops that its ops fold to. */
  final Set<String> constants = new LinkedHashSet<>();

  /** Whether a type or an attribute that is not declared is kept as text. */
  boolean keepsUnknown;

  /** Whether an op that is not declared counts as unregistered. */
  boolean partial;

  /** Whether a standard provider adds to it. */
  boolean standard;

  DialectEntry(String name) {
    this.name = name;
  }
}
