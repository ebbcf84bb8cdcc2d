package dev.opdef.cli.grammar;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;

/** The classes and constants that written declarations refer to. */
final class Vocabulary {
  static final String ENUMS = "dev.opdef.spirv.enums";
  static final ClassName AVAILABILITY =
      ClassName.get("dev.opdef.spirv.availability", "Availability");
  static final ClassName REQUIRES = AVAILABILITY.peerClass("Requires");
  static final ClassName CAPABILITY = ClassName.get(ENUMS, "Capability");
  static final ClassName ENUMERANT = ClassName.get(ENUMS, "Enumerant");
  static final ClassName EXTENSION = ClassName.get(ENUMS, "Extension");
  static final ClassName PARAMETER = ClassName.get(ENUMS, "Parameter");
  static final ClassName VERSION = ClassName.get(ENUMS, "Version");

  private Vocabulary() {}

  /** The constants of an enum, with commas between them. */
  static CodeBlock constants(ClassName type, List<String> names) {
    return names.stream()
        .map(name -> CodeBlock.of("$T.$L", type, JavaNames.constant(type.simpleName(), name)))
        .collect(CodeBlock.joining(", "));
  }

  static CodeBlock version(String version) {
    return CodeBlock.of("$T.V$L", VERSION, version.replace('.', '_'));
  }
}
