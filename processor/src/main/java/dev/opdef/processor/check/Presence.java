package dev.opdef.processor.check;

import java.util.Collections;
import java.util.LinkedHashMap;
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
}
