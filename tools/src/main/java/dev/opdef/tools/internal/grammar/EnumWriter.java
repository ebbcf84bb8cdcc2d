package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.enums.Parameter;
import dev.opdef.tools.GrammarException;
import dev.opdef.tools.internal.grammar.Grammar.Enumerant;
import dev.opdef.tools.internal.grammar.Grammar.Kind;
import dev.opdef.tools.internal.grammar.Grammar.Operand;
import dev.opdef.tools.internal.grammar.Grammar.Quantifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes an operand kind as an enum. */
final class EnumWriter {
  private static final ClassName PARAMETER = ClassName.get(Parameter.class);

  private final Kind kind;
  private final Vocabulary vocabulary;
  private final Map<String, Enumerant> constants = new LinkedHashMap<>();

  EnumWriter(Kind kind, Vocabulary vocabulary) {
    this.kind = kind;
    this.vocabulary = vocabulary;
    JavaNames names = new JavaNames(List.of());
    for (Enumerant enumerant : kind.enumerants()) {
      String constant = JavaNames.constant(kind.name(), enumerant.name());
      constants.put(names.claim(constant, ""), enumerant);
    }
  }

  TypeSpec write() {
    Vocabulary.KnownEnum known = vocabulary.enumOf(kind.name()).orElseThrow();
    AnnotationSpec.Builder definition =
        AnnotationSpec.builder(EnumDef.class).addMember("name", "$S", vocabulary.mnemonicOf(known));
    if (kind.bits()) {
      definition.addMember("bits", "true");
    }
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(known.name())
            .addJavadoc("The values of the operand kind $L.\n", kind.name())
            .addModifiers(Modifier.PUBLIC)
            .addAnnotation(definition.build())
            .addSuperinterface(dev.opdef.spirv.enums.Enumerant.class);
    constants.forEach(
        (constant, enumerant) -> {
          TypeSpec.Builder body =
              TypeSpec.anonymousClassBuilder("").addAnnotation(caseOf(enumerant));
          vocabulary.requires(enumerant.needs()).ifPresent(body::addAnnotation);
          type.addEnumConstant(constant, body.build());
        });
    TypeName parameters = ParameterizedTypeName.get(ClassName.get(List.class), PARAMETER);
    table("parameters", parameters, parameters(List.of()), e -> parameters(e.parameters()))
        .ifPresent(type::addMethod);
    if (constants.values().stream().anyMatch(e -> vocabulary.requires(e.needs()).isPresent())) {
      type.addMethod(rules());
    }
    return type.build();
  }

  private AnnotationSpec caseOf(Enumerant enumerant) {
    long value = enumerant.value();
    String literal = kind.bits() ? "0x" + Long.toHexString(value) : Long.toString(value);
    boolean keyword = !Character.isDigit(enumerant.name().charAt(0));
    AnnotationSpec.Builder annotation =
        AnnotationSpec.builder(Case.class)
            .addMember("value", "$L$L", literal, value > Integer.MAX_VALUE ? "L" : "")
            .addMember("spelling", "$S", (keyword ? "" : kind.name()) + enumerant.name());
    enumerant.aliases().forEach(alias -> annotation.addMember("formerSpellings", "$S", alias));
    return annotation.build();
  }

  /** A method that switches on the constant, unless every constant has the usual answer. */
  private Optional<MethodSpec> table(
      String name, TypeName type, CodeBlock usual, Function<Enumerant, CodeBlock> answer) {
    Map<CodeBlock, List<String>> cases = new LinkedHashMap<>();
    constants.forEach(
        (constant, enumerant) ->
            cases.computeIfAbsent(answer.apply(enumerant), key -> new ArrayList<>()).add(constant));
    boolean needsDefault = cases.remove(usual) != null;
    if (cases.isEmpty()) {
      return Optional.empty();
    }
    CodeBlock.Builder body = CodeBlock.builder();
    if (cases.size() == 1 && !needsDefault) {
      body.addStatement("return $L", cases.keySet().iterator().next());
    } else {
      body.add("return switch (this) {\n$>");
      cases.forEach(
          (value, labels) -> body.add("case $L -> $L;\n", String.join(", ", labels), value));
      if (needsDefault) {
        body.add("default -> $L;\n", usual);
      }
      body.add("$<};\n");
    }
    return Optional.of(
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(type)
            .addCode(body.build())
            .build());
  }

  private CodeBlock parameters(List<Operand> parameters) {
    return CodeBlock.of(
        "$T.of($L)",
        List.class,
        parameters.stream().map(this::parameter).collect(CodeBlock.joining(", ")));
  }

  private CodeBlock parameter(Operand operand) {
    Optional<CodeBlock> values = vocabulary.enumOf(operand.kind()).map(Vocabulary.KnownEnum::kind);
    if (values.isPresent()) {
      return CodeBlock.of("$T.of($L)", PARAMETER, values.get());
    }
    String constant =
        switch (operand.kind()) {
          case "IdRef", "IdMemorySemantics" -> "ID";
          case "IdScope" -> "SCOPE_ID";
          case "LiteralInteger" -> operand.quantifier() == Quantifier.ANY ? "INTEGERS" : "INTEGER";
          case "LiteralFloat" -> "FLOAT";
          case "LiteralString" -> "STRING";
          default ->
              throw new GrammarException(
                  "in " + kind.name() + ": a parameter cannot be of the kind " + operand.kind());
        };
    return CodeBlock.of("$T.$L", PARAMETER, constant);
  }

  /** The method through which a writer finds what each case requires. */
  private MethodSpec rules() {
    TypeVariableName rule = TypeVariableName.get("R");
    return MethodSpec.methodBuilder("rules")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .addTypeVariable(rule)
        .returns(ParameterizedTypeName.get(ClassName.get(List.class), rule))
        .addParameter(ParameterizedTypeName.get(ClassName.get(Class.class), rule), "ruleClass")
        .addStatement(
            "return $L.rules(this, ruleClass)", vocabulary.enumOf(kind.name()).orElseThrow().kind())
        .build();
  }
}
