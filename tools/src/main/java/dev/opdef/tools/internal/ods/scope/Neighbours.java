package dev.opdef.tools.internal.ods.scope;

import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Dump;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The namespaces of dialects in C++, and which of them meet in a file. */
final class Neighbours {
  private final Map<String, Set<String>> byNamespace = new HashMap<>();

  Neighbours(List<Dump> dumps) {
    for (Dump dump : dumps) {
      List<String> together =
          dump.instancesOf("Dialect").stream()
              .map(dialect -> CppNames.plain(dialect.string("cppNamespace")))
              .toList();
      together.forEach(
          each -> byNamespace.computeIfAbsent(each, key -> new HashSet<>()).addAll(together));
    }
  }

  boolean isOfADialect(String namespace) {
    return byNamespace.containsKey(namespace);
  }

  /** Returns false for a namespace and a full name whose dialects no file has both of. */
  boolean sees(String namespace, String fullName) {
    Set<String> seen = byNamespace.get(CppNames.plain(namespace));
    return seen == null || homeOf(fullName).map(seen::contains).orElse(true);
  }

  private Optional<String> homeOf(String fullName) {
    return byNamespace.keySet().stream()
        .filter(namespace -> fullName.startsWith(namespace + "::"))
        .max(Comparator.comparing(String::length));
  }
}
