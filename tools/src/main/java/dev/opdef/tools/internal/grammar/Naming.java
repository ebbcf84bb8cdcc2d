package dev.opdef.tools.internal.grammar;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * The names that a grammar file does not hold.
 *
 * @param set the name by which a binary imports an extended set
 * @param prefix what stands before the names of an extended set's ops, and starts the Java names
 */
public record Naming(String set, String prefix, String packageName) {
  /** Khronos names its files after these sets, in lower case and with other punctuation. */
  private static final List<String> PUBLISHED =
      List.of(
          "Arm.ExperimentalMLOperations",
          "Arm.MotionEngine.100",
          "DebugInfo",
          "GLSL.std.450",
          "NonSemantic.ClspvReflection",
          "NonSemantic.DebugBreak",
          "NonSemantic.DebugPrintf",
          "NonSemantic.Graph.DebugInfo",
          "NonSemantic.Shader.DebugInfo",
          "NonSemantic.Shader.DebugInfo.100",
          "NonSemantic.VkspReflection",
          "OpenCL.DebugInfo.100",
          "SPV_AMD_gcn_shader",
          "SPV_AMD_shader_ballot",
          "SPV_AMD_shader_explicit_vertex_parameter",
          "SPV_AMD_shader_trinary_minmax",
          "TOSA.001000.1");

  private static final String OPEN_CL = "OpenCL.std";

  /** Takes what the caller gave, and fills the rest from the name of the grammar's file. */
  public static Naming of(
      Path file, Optional<String> set, Optional<String> prefix, Optional<String> packageName) {
    String setName = set.orElseGet(() -> setOf(String.valueOf(file.getFileName())));
    String opPrefix = prefix.orElse(setName.equals(OPEN_CL) ? "CL" : JavaNames.type(setName));
    if (!opPrefix.matches("[A-Za-z]\\w*")) {
      throw new IllegalArgumentException(
          "the prefix '"
              + opPrefix
              + "' must be a letter, and then letters, digits and underscores");
    }
    String lower = opPrefix.toLowerCase(Locale.ROOT);
    String javaPackage =
        packageName.orElse(
            SourceVersion.isName(lower) && !lower.equals("java") ? lower : lower + "_");
    if (!SourceVersion.isName(javaPackage) || !javaPackage.matches("[\\w.]+")) {
      throw new IllegalArgumentException("'" + javaPackage + "' is not the name of a Java package");
    }
    return new Naming(setName, opPrefix, javaPackage);
  }

  /**
   * The start of the names of the root family and of the generated classes: {@code CL} gives {@code
   * Cl}.
   */
  String javaName() {
    return JavaNames.type(JavaNames.method(prefix));
  }

  private static String setOf(String fileName) {
    String stem =
        fileName.replaceFirst("^extinst\\.", "").replaceFirst("(\\.grammar)?\\.json$", "");
    if (letters(stem).startsWith(letters(OPEN_CL))) {
      return OPEN_CL;
    }
    return PUBLISHED.stream()
        .filter(name -> letters(name).equals(letters(stem)))
        .findFirst()
        .orElse(stem);
  }

  private static String letters(String name) {
    return name.replaceAll("[^A-Za-z0-9]", "").toLowerCase(Locale.ROOT);
  }
}
