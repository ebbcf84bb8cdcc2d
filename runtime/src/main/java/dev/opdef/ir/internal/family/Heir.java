package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.Fact;
import dev.opdef.ir.spi.Family;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An op, type or attribute, with those of its families that were compiled apart from it. */
public final class Heir {
  private final String name;
  private final Class<?> javaType;
  private final Map<String, List<String>> knownFacts;
  private final Set<Class<?>> families = new LinkedHashSet<>();

  /**
   * Finds the families of a declaration.
   *
   * @param knownFacts what each family of another compilation said when the heir was compiled, the
   *     most general first; code of 0.1.0 knows none
   */
  public Heir(String name, Class<?> javaType, Map<String, List<String>> knownFacts) {
    this.name = name;
    this.javaType = javaType;
    this.knownFacts = knownFacts;
    for (Class<?> family : Classes.familiesOf(javaType)) {
      if (knownFacts.containsKey(family.getName())
          || !family.getProtectionDomain().equals(javaType.getProtectionDomain())) {
        families.addAll(Classes.familiesOf(family));
        families.add(family);
      }
    }
  }

  Class<?> javaType() {
    return javaType;
  }

  /** Returns the families, the most general first. */
  Set<Class<?>> families() {
    return families;
  }

  /** Returns whether the facts show that no family has changed. Every declaration asks this. */
  public boolean isUpToDate() {
    if (!namesOfFamilies().equals(new ArrayList<>(knownFacts.keySet()))) {
      return false;
    }
    for (Class<?> family : families) {
      Optional<Family> today = Classes.recordOf(family);
      if (today.isEmpty() || !today.get().facts().equals(knownFacts.get(family.getName()))) {
        return false;
      }
    }
    return true;
  }

  private List<String> namesOfFamilies() {
    List<String> names = new ArrayList<>();
    for (Class<?> family : families) {
      names.add(family.getName());
    }
    return names;
  }

  /** Refuses any change of the facts but new ones about the {@code gained} subjects. */
  void requireOnlyGains(Set<String> gained) {
    if (knownFacts.isEmpty()) {
      return;
    }
    List<String> telling = new ArrayList<>(knownFacts.keySet());
    telling.removeIf(family -> List.of().equals(knownFacts.get(family)));
    if (!namesOfFamilies().stream().filter(telling::contains).toList().equals(telling)) {
      throw stale("its families are no longer " + String.join(" and then ", telling));
    }
    for (Class<?> family : families) {
      Classes.recordOf(family).ifPresent(today -> compare(family, today.facts(), gained));
    }
  }

  private void compare(Class<?> family, List<String> today, Set<String> gained) {
    List<String> known = knownFacts.getOrDefault(family.getName(), List.of());
    for (String fact : known) {
      if (!today.contains(fact)) {
        String subject = Fact.subject(fact);
        boolean remains = today.stream().map(Fact::subject).anyMatch(subject::equals);
        throw stale(family, (remains ? "changed " : "lost ") + subject);
      }
    }
    for (String fact : today) {
      if (!known.contains(fact) && !gained.contains(Fact.subject(fact))) {
        throw stale(family, "gained " + Fact.subject(fact));
      }
    }
    if (!today.stream().filter(known::contains).toList().equals(known)) {
      throw stale(family, "changed the order of its members");
    }
  }

  StaleJarError stale(Class<?> family, String change) {
    return stale(family.getCanonicalName() + " has " + change);
  }

  StaleJarError stale(String change) {
    return new StaleJarError(
        String.format("since '%s' was compiled, %s; rebuild %s", name, change, jarOf(javaType)));
  }

  /** Returns the jar or folder that a class came from, for a message. */
  public static String jarOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return "the jar of " + type.getName();
    }
    try {
      URI location = source.getLocation().toURI();
      return location.isOpaque() ? location.toString() : location.getPath();
    } catch (URISyntaxException unescaped) {
      return source.getLocation().getPath();
    }
  }
}
