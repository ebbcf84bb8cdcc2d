package dev.opdef.processor.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which optional things are there and which are not, by name. Others are undecided. */
record Presence(Map<String, Boolean> decided) {
  static final Presence ALWAYS = new Presence(Map.of());

  /** Returns this with one more decision, which must not contradict it. */
  Presence with(String name, boolean present) {
    Map<String, Boolean> more = new LinkedHashMap<>(decided);
    more.put(name, present);
    return new Presence(Collections.unmodifiableMap(more));
  }

  /** Returns this with one more decision, unless it has decided otherwise. */
  Optional<Presence> and(String name, boolean present) {
    return decided.getOrDefault(name, present) == present
        ? Optional.of(with(name, present))
        : Optional.empty();
  }

  boolean contradicts(Presence other) {
    return other.decided.entrySet().stream()
        .anyMatch(entry -> and(entry.getKey(), entry.getValue()).isEmpty());
  }

  /** Returns only the decisions on which some of {@code pieces} depend. */
  Presence concerning(List<Piece> pieces) {
    Map<String, Boolean> kept = new LinkedHashMap<>(decided);
    kept.keySet()
        .removeIf(
            name -> pieces.stream().noneMatch(piece -> piece.when().decided.containsKey(name)));
    return new Presence(Collections.unmodifiableMap(kept));
  }

  /** Returns something that {@code other} decides and this does not. */
  Optional<String> firstOpenIn(Presence other) {
    return other.decided.keySet().stream().filter(name -> !decided.containsKey(name)).findFirst();
  }

  /** Returns whether {@code condition} holds when all that is undecided is absent. */
  boolean meets(Presence condition) {
    return condition.decided.entrySet().stream()
        .allMatch(entry -> entry.getValue().equals(decided.getOrDefault(entry.getKey(), false)));
  }
}
