package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.dsl.internal.Fact;
import dev.opdef.dsl.internal.GeneratedNames;
import dev.opdef.ir.rewrite.RuleHolder;
import dev.opdef.ir.spi.Family;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what belongs to a declared interface: its families, its generated code and its file. */
public final class Classes {
  private Classes() {}

  /** Returns the families of an interface, each after all that it extends. */
  static Set<Class<?>> familiesOf(Class<?> type) {
    Set<Class<?>> families = new LinkedHashSet<>();
    for (Class<?> supertype : type.getInterfaces()) {
      if (Fact.canBeStatedBy(supertype.getName())) {
        families.addAll(familiesOf(supertype));
        families.add(supertype);
      }
    }
    return families;
  }

  static Optional<Class<?>> implementationOf(Class<?> type) {
    return generated(type, GeneratedNames.classFor(simpleNames(type)));
  }

  /** Returns what a family says. One that was compiled by 0.1.0, or is an op, does not. */
  static Optional<Family> recordOf(Class<?> family) {
    return instance(family, GeneratedNames.recordFor(simpleNames(family)), Family.class);
  }

  /** Returns what holds the rules of an op, and then those of its families, the nearest first. */
  public static List<RuleHolder> ruleHoldersOf(Class<?> op) {
    List<Class<?>> types = new ArrayList<>(familiesOf(op));
    types.add(op);
    List<RuleHolder> holders = new ArrayList<>();
    for (Class<?> type : types) {
      instance(type, GeneratedNames.rulesFor(simpleNames(type)), RuleHolder.class)
          .ifPresent(holder -> holders.add(0, holder));
    }
    return holders;
  }

  private static <T> Optional<T> instance(Class<?> type, String enumName, Class<T> kind) {
    Class<?> found = generated(type, enumName).orElse(null);
    return found != null && found.isEnum() && kind.isAssignableFrom(found)
        ? Optional.of(kind.cast(found.getEnumConstants()[0]))
        : Optional.empty();
  }

  private static List<String> simpleNames(Class<?> type) {
    List<String> names = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getDeclaringClass()) {
      names.add(0, each.getSimpleName());
    }
    return names;
  }

  private static Optional<Class<?>> generated(Class<?> type, String simpleName) {
    String home = GeneratedNames.packageFor(type.getPackageName());
    return named(home.isEmpty() ? simpleName : String.join(".", home, simpleName), type);
  }

  /** Returns the class of a name, as {@code user} sees it. */
  static Optional<Class<?>> named(String name, Class<?> user) {
    try {
      return Optional.of(Class.forName(name, /* initialize= */ false, user.getClassLoader()));
    } catch (ClassNotFoundException absent) {
      return Optional.empty();
    }
  }

  /** Returns a class's file, unless its loader keeps none. */
  static Optional<ClassFile> fileOf(Class<?> type) {
    String path = "/".concat(type.getName().replace('.', '/')).concat(".class");
    try (InputStream in = type.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(new ClassFile(in.readAllBytes()));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
