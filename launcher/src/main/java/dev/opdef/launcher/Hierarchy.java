package dev.opdef.launcher;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which classes extend which. */
final class Hierarchy {
  private final Map<String, List<String>> subtypes = new HashMap<>();

  void add(CompiledClass type) {
    for (String supertype : type.supertypes()) {
      subtypes.computeIfAbsent(supertype, key -> new ArrayList<>()).add(type.name());
    }
  }

  Set<String> withSubtypes(String type) {
    Set<String> family = new HashSet<>();
    collect(type, family);
    return family;
  }

  private void collect(String type, Set<String> family) {
    if (family.add(type)) {
      subtypes.getOrDefault(type, List.of()).forEach(subtype -> collect(subtype, family));
    }
  }
}
