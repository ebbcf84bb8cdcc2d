package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.PatternModel;
import dev.opdef.processor.model.PatternModel.Binding;
import dev.opdef.processor.model.PatternModel.DialectBuilder;
import dev.opdef.processor.model.PatternModel.Given;
import dev.opdef.processor.model.PatternModel.Input;
import dev.opdef.processor.model.PatternModel.OperandPath;
import dev.opdef.processor.model.PatternModel.Pick;
import dev.opdef.processor.model.PatternModel.Requirement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the tests of one pattern on {@code op}, each of which returns unless it is met. */
final class MatcherEmitter {
  private final PatternModel pattern;
  private final NameAllocator names = new NameAllocator();
  private final CodeBlock.Builder code = CodeBlock.builder();

  /** By their paths, the variables of the ops that are bound. */
  private final Map<String, String> ops = new HashMap<>();

  /** By their paths, the variables of values that are needed more than once. */
  private final Map<String, String> values = new HashMap<>();

  MatcherEmitter(PatternModel pattern) {
    this.pattern = pattern;
    List.of("op", "match", "each").forEach(names::newName);
    pattern.bindings().forEach(binding -> names.newName(binding.name(), binding));
  }

  CodeBlock tests() {
    enter("op", List.of(""));
    pattern.bindings().forEach(this::bind);
    pattern.requirements().forEach(this::require);
    return code.build();
  }

  /** Returns what the rule is called with, once the tests are met. */
  CodeBlock arguments() {
    return Expressions.commas(pattern.inputs().stream().map(this::argument));
  }

  private CodeBlock argument(Input input) {
    if (input instanceof Binding binding) {
      return CodeBlock.of("$L", names.get(binding));
    } else if (input instanceof DialectBuilder builder) {
      return CodeBlock.of("new $T(match.builder())", builder.type());
    }
    return switch ((Given) input) {
      case ROOT -> CodeBlock.of("op");
      case BUILDER -> CodeBlock.of("match.builder()");
      case REWRITER -> CodeBlock.of("match.rewriter()");
    };
  }

  private void enter(String op, List<String> paths) {
    paths.forEach(path -> ops.put(path, op));
    if (pattern.paths().stream()
        .anyMatch(path -> path.mayCommute() && paths.contains(path.owner()))) {
      code.addStatement("match.eitherWay($L)", op);
    }
  }

  private void bind(Binding binding) {
    String name = names.get(binding);
    OperandPath first = binding.paths().get(0);
    CodeBlock found;
    if (binding.isCollection()) {
      found =
          CodeBlock.of(
              "match.$L($L.$L(), each -> $L)",
              first.pick() == Pick.ALL ? "all" : "ifPresent",
              ops.get(first.owner()),
              first.accessor(),
              test(binding, CodeBlock.of("each")));
    } else {
      CodeBlock value = value(first, binding.result().isPresent());
      for (OperandPath other : binding.paths().subList(1, binding.paths().size())) {
        value = CodeBlock.of("match.same($L, $L)", value, value(other, /* isKept= */ false));
      }
      found = test(binding, value);
    }
    code.addStatement("$T $L = $L", binding.type(), name, found);
    returnIf(
        binding
            .result()
            .map(
                result ->
                    CodeBlock.of(
                        "$1L == null || $1L.$2L() != $3L", name, result, values.get(first.text())))
            .orElse(CodeBlock.of("$L == null", name)));
    if (binding.test().givesOp() && !binding.isCollection()) {
      enter(name, binding.paths().stream().map(OperandPath::text).toList());
    }
  }

  private static CodeBlock test(Binding binding, CodeBlock value) {
    return CodeBlock.of(
        "match.$L($L$L)",
        binding.test().name().toLowerCase(Locale.ROOT),
        binding.usedOnce() ? CodeBlock.of("match.usedOnce($L)", value) : value,
        binding.tested().map(type -> CodeBlock.of(", $T.class", type)).orElse(CodeBlock.of("")));
  }

  private void require(Requirement requirement) {
    CodeBlock value = value(requirement.path(), requirement.literals().size() > 1);
    returnIf(
        requirement.literals().stream()
            .map(literal -> CodeBlock.of("!match.is($L, $S)", value, literal))
            .collect(CodeBlock.joining(" && ")));
  }

  /** Returns the value at the end of a path. A choice among several is made once, and kept. */
  private CodeBlock value(OperandPath path, boolean isKept) {
    if (!values.containsKey(path.text())) {
      String op = ops.get(path.owner());
      CodeBlock value =
          switch (path.pick()) {
            case SINGLE, ALL -> CodeBlock.of("$L.$L()", op, path.accessor());
            case OPTIONAL -> CodeBlock.of("$L.$L().orElse(null)", op, path.accessor());
            case INDEXED ->
                CodeBlock.of("match.at($L.$L(), $L)", op, path.accessor(), path.index());
            case ANY -> CodeBlock.of("match.anyOf($L::$L)", op, path.accessor());
          };
      if (!isKept && Collections.frequency(pattern.paths(), path) == 1) {
        return value;
      }
      values.put(path.text(), names.newName(path.accessor()));
      code.addStatement("$T $L = $L", Ir.ANY_VALUE, values.get(path.text()), value);
    }
    return CodeBlock.of("$L", values.get(path.text()));
  }

  private void returnIf(CodeBlock condition) {
    code.beginControlFlow("if ($L)", condition).addStatement("return").endControlFlow();
  }
}
