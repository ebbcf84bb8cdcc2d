package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.internal.GeneratedNames;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Converts between the spellings of names in MLIR and in Java. */
public final class Names {
  private static final Pattern WORD_START =
      Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[0-9A-Z])(?=[A-Z][a-z])");
  private static final Pattern SEPARATOR = Pattern.compile("[^A-Za-z0-9]+");

  private Names() {}

  /** {@code minVal} gives {@code min_val}. */
  public static String snake(String camel) {
    return WORD_START.matcher(camel).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  /** {@code minVal} gives {@code MIN_VAL}. */
  public static String constant(String camel) {
    return snake(camel).toUpperCase(Locale.ROOT);
  }

  /** {@code minVal} gives {@code MinVal}. */
  public static String capitalized(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** {@code arm.tensor} and {@code arm_tensor} give {@code ArmTensor}. */
  public static String upperCamel(String name) {
    return SEPARATOR
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(Names::capitalized)
        .collect(Collectors.joining());
  }

  /**
   * {@code FAdd} gives {@code fAdd}, {@code ARM.Graph} {@code armGraph}, {@code return} {@code
   * return_}.
   */
  public static String method(String name) {
    String camel = upperCamel(name);
    String first = WORD_START.splitAsStream(camel).findFirst().orElse("");
    String lower = first.toLowerCase(Locale.ROOT) + camel.substring(first.length());
    if (lower.isEmpty() || Character.isDigit(lower.charAt(0))) {
      return "op" + camel;
    }
    return SourceVersion.isKeyword(lower) || lower.equals("yield") ? lower + "_" : lower;
  }

  /** Returns {@code wanted}, or else the first of {@code wanted_2} and so on, that is free. */
  public static String numbered(String wanted, Predicate<String> isFree) {
    String name = wanted;
    for (int number = 2; !isFree.test(name); number++) {
      name = wanted + "_" + number;
    }
    return name;
  }

  /** Returns the package of what is generated for the declarations in {@code packageName}. */
  public static String generatedPackage(String packageName) {
    return GeneratedNames.packageFor(packageName);
  }

  /** Returns the class that is generated for a declaration. */
  public static ClassName implementation(ClassName declared) {
    return ClassName.get(
        generatedPackage(declared.packageName()), GeneratedNames.classFor(declared.simpleNames()));
  }
}
