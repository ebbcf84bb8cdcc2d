package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.dsl.internal.Fact;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.definition.AppliedTrait;
import dev.opdef.ir.definition.OpDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compares an op's traits with the annotations in the class files of its families. */
final class Traits {
  private Traits() {}

  /** Refuses a trait that the op does not have. */
  static void requireKnown(Heir heir, OpDefinition op) {
    Set<String> seen = new HashSet<>();
    for (AppliedTrait<?> trait : op.traits()) {
      seen.add(trait.annotation().getName());
    }
    for (Class<?> family : heir.families()) {
      for (String name : annotationsOn(family)) {
        boolean isNew = seen.add(name) && !Fact.isAboutRewriting(name);
        Class<?> annotation = isNew ? Classes.named(name, family).orElse(null) : null;
        if (annotation != null && isNeededTrait(annotation)) {
          throw heir.stale(family, "gained @" + annotation.getSimpleName());
        }
      }
    }
  }

  private static boolean isNeededTrait(Class<?> annotation) {
    return Classes.fileOf(annotation).stream()
        .flatMap(file -> file.annotations().stream())
        .anyMatch(
            each ->
                each.type().equals(Trait.class.getName()) && !each.flags().contains("optional"));
  }

  private static List<String> annotationsOn(Class<?> type) {
    List<String> names = new ArrayList<>();
    ClassFile file = Classes.fileOf(type).orElse(null);
    if (file != null) {
      for (ClassFile.Annotation annotation : file.annotations()) {
        names.add(annotation.type());
      }
    }
    return names;
  }
}
