package dev.opdef.tools.internal.ods.scope;

import dev.opdef.tools.internal.ods.source.Part;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of declarations that the compiler has refused, with its reasons. */
public final class Concessions {
  private final Map<String, Map<Part, String>> byOrigin = new HashMap<>();

  /** Returns why a part was given up, if it was. */
  public Optional<String> reason(String origin, Part part) {
    return Optional.ofNullable(byOrigin.getOrDefault(origin, Map.of()).get(part));
  }

  public boolean has(String origin, Part part) {
    return reason(origin, part).isPresent();
  }

  /** Returns why the first part of a declaration was given up, if any was. */
  public Optional<String> firstReason(String origin) {
    return byOrigin.getOrDefault(origin, Map.of()).values().stream().findFirst();
  }

  /**
   * Returns the part to give up for a fault in {@code blamed}: a larger one, if that is gone
   * already.
   */
  public Optional<Part> remedy(String origin, Part blamed) {
    List<Part> steps =
        blamed.kind().compareTo(Part.Kind.FORMAT) < 0
            ? List.of(blamed, Part.FORMAT)
            : List.of(blamed);
    return Stream.concat(steps.stream(), Stream.of(Part.DETAILS, Part.DECLARATION))
        .filter(part -> !has(origin, part))
        .findFirst();
  }

  public void add(String origin, Part part, String reason) {
    byOrigin.computeIfAbsent(origin, key -> new LinkedHashMap<>()).putIfAbsent(part, reason);
  }
}
