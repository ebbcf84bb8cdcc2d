package dev.opdef.processor.read;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.processor.read.MemberConstraints.Stated;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** Gathers the constraints on members, from their methods and from each {@code @Where}. */
final class StatedConstraints {
  private final Readers readers;
  private final Mirrors mirrors;

  /** Each {@code @Where}, with the position of its interface in the hierarchy. */
  private final Map<Applied, Integer> wheres = new LinkedHashMap<>();

  /** Reports a {@code @Where} that names another member than one of {@code names}. */
  StatedConstraints(Readers readers, Hierarchy hierarchy, List<String> names) {
    this.readers = readers;
    mirrors = readers.mirrors();
    for (TypeElement type : hierarchy.types()) {
      for (Applied applied : TraitReader.expanded(type)) {
        if (applied.is(Where.class)) {
          SlotFinder.requireMembers(applied, "members", names, mirrors);
          wheres.put(applied, hierarchy.types().indexOf(type));
        }
      }
    }
  }

  /** Returns what is stated of one member. */
  MemberConstraints of(Slot slot) {
    List<Stated> stated = new ArrayList<>();
    for (Hierarchy.Declared declared : slot.method().declarations()) {
      for (Applied applied : declared.annotations()) {
        readers
            .constraints()
            .read(applied)
            .ifPresent(
                read ->
                    stated.add(
                        new Stated(read, declared.depth(), applied.name(), applied.place())));
      }
    }
    boolean isValue = slot.role().is(Operand.class) || slot.role().is(Result.class);
    wheres.forEach(
        (where, depth) -> {
          List<String> named = where.strings("members");
          if (named.isEmpty() ? isValue : named.contains(slot.name())) {
            stated.addAll(statedBy(where, depth));
          }
        });
    return new MemberConstraints(mirrors, slot.name(), stated);
  }

  private List<Stated> statedBy(Applied where, int depth) {
    ConstraintReader reader = readers.constraints();
    List<Stated> stated = new ArrayList<>();
    TypeElement is = where.typeElement("is");
    if (!is.getQualifiedName().contentEquals(Annotation.class.getName())) {
      Place place = where.place("is");
      stated.add(new Stated(reader.ofClass(is, place), depth, "@" + is.getSimpleName(), place));
    }
    if (!where.list("rank").isEmpty()) {
      stated.add(new Stated(reader.rank(where, "rank"), depth, "a rank", where.place()));
    }
    if (!where.list("elementType").isEmpty()) {
      stated.add(
          new Stated(
              reader.elementType(where, "elementType"), depth, "an element type", where.place()));
    }
    if (stated.isEmpty()) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          where.place(),
          "@Where says nothing; give is, elementType or rank");
    }
    return stated;
  }
}
