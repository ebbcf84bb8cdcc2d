package dev.opdef.tools.internal.grammar;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Makes Java names from a grammar's names. One instance hands out no name twice. */
final class JavaNames {
  private static final Pattern WORD_BOUNDARY =
      Pattern.compile(
          String.join(
              "|",
              "[^A-Za-z0-9]+",
              "(?<=[a-z])(?=[A-Z]|\\dD|\\dx\\d)",
              "(?<=[a-z]{2})(?=\\d+Bit)",
              "(?<!_CO)(?=(KHR|EXT|NV|AMD|ARM|INTEL|QCOM|ALTERA)$)",
              "(?<=[A-Z0-9])(?=[A-Z][a-z])",
              "(?<=\\d)(?=[A-Z]{2}(?![a-z]))",
              "(?<=[a-z]\\d)(?=E\\d)"));

  // Compared without case, as some file systems compare the names of classes.
  private final Set<String> taken = new HashSet<>();

  JavaNames(Collection<String> reserved) {
    reserved.forEach(name -> taken.add(lower(name)));
  }

  /** Returns {@code stem + suffix}, with a number between them if that name is taken. */
  String claim(String stem, String suffix) {
    String name = stem + suffix;
    for (int count = 2; !taken.add(lower(name)); count++) {
      name = stem + count + suffix;
    }
    return name;
  }

  /**
   * {@code Float16Buffer} gives {@code FLOAT16_BUFFER}; in the kind Dim, {@code 2D} gives {@code
   * DIM_2D}.
   */
  static String constant(String kind, String name) {
    String constant = String.join("_", words(name)).toUpperCase(Locale.ROOT);
    return SourceVersion.isName(constant) ? constant : constant("KIND", kind) + "_" + constant;
  }

  /** {@code fast_normalize} gives {@code FastNormalize}; {@code FMax} stays as it is. */
  static String type(String name) {
    String type =
        Arrays.stream(name.split("[^A-Za-z0-9]+"))
            .map(JavaNames::capitalize)
            .collect(Collectors.joining());
    return SourceVersion.isName(type) ? type : "Spirv" + type;
  }

  /** {@code 'Sampled Image'} gives {@code sampledImage}; a name without letters gives nothing. */
  static String method(String name) {
    StringBuilder method = new StringBuilder();
    for (String word : words(name)) {
      method.append(method.isEmpty() ? lower(word) : capitalize(lower(word)));
    }
    return method.toString().replaceFirst("^\\d.*", "");
  }

  /** {@code FPRoundingMode} gives {@code fp_rounding_mode}. */
  static String mnemonic(String kind) {
    return lower(constant("KIND", kind));
  }

  private static List<String> words(String name) {
    String joined = name.replace("NaN", "Nan").replace("BFloat", "Bfloat");
    return WORD_BOUNDARY.splitAsStream(joined).filter(word -> !word.isEmpty()).toList();
  }

  private static String capitalize(String word) {
    return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
