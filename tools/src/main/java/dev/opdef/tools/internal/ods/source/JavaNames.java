package dev.opdef.tools.internal.ods.source;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Makes Java names from ODS's, and hands out none twice. */
public final class JavaNames {
  /** Well below what a file system allows, also with what the processor appends. */
  private static final int MAX_LENGTH = 80;

  // Compared without case, as some file systems compare the names of classes.
  private final Set<String> taken = new HashSet<>();

  public JavaNames(Collection<String> reserved) {
    reserved.forEach(name -> taken.add(lower(name)));
  }

  public JavaNames copy() {
    return new JavaNames(taken);
  }

  /** Returns a name, or if it is not to be had the name with a suffix, and then with a number. */
  public String claim(String wanted, String suffix) {
    String stem = wanted.substring(0, Math.min(wanted.length(), MAX_LENGTH));
    String name = stem;
    for (int count = 1; !isUsable(name) || !taken.add(lower(name)); count++) {
      name = stem + suffix + (count > 1 ? count : "");
    }
    return name;
  }

  /** A class of {@code java.lang} would be hidden from all of the package. */
  private static boolean isUsable(String name) {
    return SourceVersion.isName(name)
        && !name.equals("yield")
        && Object.class.getResource(name + ".class") == null;
  }

  /**
   * {@code vector_reduce} gives {@code VectorReduce}; a name that cannot start one gets a prefix.
   */
  public static String type(String name, String prefix) {
    String camel =
        Stream.of(name.split("[^A-Za-z0-9]+"))
            .filter(word -> !word.isEmpty())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining());
    return camel.matches("[A-Z].*") ? camel : prefix + camel;
  }

  /** {@code is_exact} gives {@code isExact}, and {@code LHSValue} gives {@code lhsValue}. */
  public static String method(String name) {
    return Pattern.compile("^[A-Z]+(?![a-z])|^[A-Z]")
        .matcher(type(name, "Member"))
        .replaceFirst(start -> lower(start.group()));
  }

  /** {@code toNearest} gives {@code TO_NEAREST}. */
  public static String constant(String name) {
    String words = name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").replaceAll("[^A-Za-z0-9]+", "_");
    return (words.matches("[A-Za-z].*") ? words : "CASE_" + words.replaceFirst("^_", ""))
        .toUpperCase(Locale.ROOT);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
