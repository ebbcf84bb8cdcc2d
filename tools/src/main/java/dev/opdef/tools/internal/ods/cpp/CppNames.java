package dev.opdef.tools.internal.ods.cpp;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/**
 * Finds things by the names that C++ has for them.
 *
 * @param <T> what is named
 */
public final class CppNames<T> {
  private static final Pattern COMMON_NAMESPACE = Pattern.compile("^(::)?((mlir|llvm)(::|$))?");

  private final Map<String, T> byFullName = new HashMap<>();
  private final Map<String, Set<String>> byLastName = new HashMap<>();

  private final BiPredicate<String, String> sees;

  /** Takes what says whether code in a namespace may know a full name. */
  public CppNames(BiPredicate<String, String> sees) {
    this.sees = sees;
  }

  /** Returns a name without the namespaces that all of MLIR is in. */
  public static String plain(String name) {
    return COMMON_NAMESPACE.matcher(name.strip()).replaceFirst("");
  }

  /** Returns a name within a namespace. */
  public static String join(String namespace, String name) {
    return plain(namespace.isEmpty() ? name : namespace + "::" + name);
  }

  /** Adds a thing, unless its name is taken. */
  public void add(String fullName, T named) {
    byFullName.putIfAbsent(fullName, named);
    addUnknown(fullName);
  }

  /**
   * Adds a name that stands for nothing here, and so keeps others of its kind from being guessed.
   */
  public void addUnknown(String fullName) {
    byLastName.computeIfAbsent(last(fullName), key -> new LinkedHashSet<>()).add(fullName);
  }

  /** Looks a name up as it is seen from within a namespace. */
  public Optional<T> find(String name, String namespace) {
    String wanted = plain(name);
    String start = wanted.equals(name.strip()) ? plain(namespace) : "";
    for (String outer = start;
        !outer.isEmpty();
        outer = outer.substring(0, Math.max(outer.lastIndexOf("::"), 0))) {
      T found = byFullName.get(outer + "::" + wanted);
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.ofNullable(byFullName.get(wanted));
  }

  /** As {@link #find}, or else the only thing that a {@code using} could have brought in. */
  public Optional<T> findAnywhere(String name, String namespace) {
    List<String> candidates =
        byLastName.getOrDefault(last(name), Set.of()).stream()
            .filter(full -> full.endsWith("::" + plain(name)) && sees.test(namespace, full))
            .toList();
    return find(name, namespace)
        .or(
            () ->
                candidates.size() == 1 && plain(name).equals(name.strip())
                    ? find(candidates.get(0), "")
                    : Optional.empty());
  }

  private static String last(String name) {
    return name.substring(name.lastIndexOf(':') + 1);
  }
}
