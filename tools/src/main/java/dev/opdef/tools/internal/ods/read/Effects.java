package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.trait.Allocates;
import dev.opdef.dsl.trait.Frees;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads an op's effects on memory, which ODS puts on its values and among its traits. */
final class Effects {
  private static final List<Map.Entry<String, Class<? extends Annotation>>> KINDS =
      List.of(
          Map.entry("Read", Reads.class),
          Map.entry("Write", Writes.class),
          Map.entry("Allocate", Allocates.class),
          Map.entry("Free", Frees.class));

  private Effects() {}

  static List<Use> of(Def op, Map<String, List<Def>> onValues) {
    List<Def> traits = op.traits().stream().filter(trait -> trait.is("MemoryEffects")).toList();
    List<Def> onUnknown = traits.stream().flatMap(trait -> trait.defs("effects").stream()).toList();
    List<Use> uses = new ArrayList<>();
    for (Map.Entry<String, Class<? extends Annotation>> kind : KINDS) {
      Predicate<Def> isOfKind =
          effect -> effect.string("effect").endsWith("MemoryEffects::" + kind.getKey());
      List<String> values =
          onValues.entrySet().stream()
              .filter(value -> value.getValue().stream().anyMatch(isOfKind))
              .map(Map.Entry::getKey)
              .toList();
      if (onUnknown.stream().anyMatch(isOfKind)) {
        uses.add(Use.of(kind.getValue()));
      } else if (!values.isEmpty()) {
        uses.add(Use.of(kind.getValue(), Literals.strings(values)));
      }
    }
    return uses.isEmpty() && !traits.isEmpty() ? List.of(Use.of(NoMemoryEffect.class)) : uses;
  }
}
