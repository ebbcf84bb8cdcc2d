package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Spreads long runs of statements over several methods, since one may hold at most 64 KB. */
final class Chunks {
  static final int SIZE = 500;

  private Chunks() {}

  /**
   * Returns code that runs {@code statements}, adding to {@code type} any methods that it calls.
   */
  static CodeBlock calls(
      TypeSpec.Builder type, String name, ParameterSpec parameter, List<CodeBlock> statements) {
    return calls(type, name, parameter, statements, SIZE);
  }

  /** Likewise for statements so long that a method takes only {@code size} of them. */
  static CodeBlock calls(
      TypeSpec.Builder type,
      String name,
      ParameterSpec parameter,
      List<CodeBlock> statements,
      int size) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (statements.size() <= size) {
      statements.forEach(code::addStatement);
      return code.build();
    }
    for (int from = 0; from < statements.size(); from += size) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(name + "From" + from)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .addParameter(parameter);
      statements
          .subList(from, Math.min(from + size, statements.size()))
          .forEach(method::addStatement);
      type.addMethod(method.build());
      code.addStatement("$LFrom$L($N)", name, from, parameter);
    }
    return code.build();
  }
}
