package dev.opdef.processor.read;

import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.lang.model.element.AnnotationValue;

/** Reads the former names of one declaration's members, of which each must stand for one member. */
final class FormerNames {
  private final Mirrors mirrors;
  private final List<String> memberNames;
  private final BiConsumer<String, Place> checkName;
  private final Map<String, String> owners = new HashMap<>();

  /** Reads for the members with {@code memberNames}; {@code checkName} reports a malformed name. */
  FormerNames(Mirrors mirrors, List<String> memberNames, BiConsumer<String, Place> checkName) {
    this.mirrors = mirrors;
    this.memberNames = memberNames;
    this.checkName = checkName;
  }

  /** Returns what all declarations of one member give, those in its families too. */
  List<String> read(String member, List<Applied> roles) {
    List<String> names = new ArrayList<>();
    for (Applied role : roles) {
      for (AnnotationValue value : role.list("formerNames")) {
        String name = role.as(value, String.class);
        if (!names.contains(name)) {
          names.add(name);
          check(name, member, role.place(value));
        }
      }
    }
    return List.copyOf(names);
  }

  private void check(String name, String member, Place place) {
    checkName.accept(name, place);
    String owner = memberNames.contains(name) ? name : owners.putIfAbsent(name, member);
    if (owner != null) {
      mirrors.error(
          Mistake.DUPLICATE_MEMBER,
          place,
          String.format(
              "'%s' cannot be a former name of '%s': it already stands for the member '%s'",
              name, member, owner));
    }
  }
}
