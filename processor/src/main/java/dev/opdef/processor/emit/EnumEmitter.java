package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class that holds the kind of one enum. */
public final class EnumEmitter {
  private static final int RULES_IN_A_METHOD = 100;

  private EnumEmitter() {}

  /** Returns the class whose constant {@code KIND} numbers and spells the enum. */
  public static TypeSpec emit(EnumModel model) {
    ClassName declared = model.declaration().type();
    TypeName cases = ParameterizedTypeName.get(Ir.ENUM_CASES, declared);
    CodeBlock form =
        CodeBlock.of(
            "new $T($S, $S, /* brackets= */ $L, /* width= */ $L)",
            Ir.ENUM_KIND.nestedClass("Form"),
            model.dialect().name(),
            model.mnemonic(),
            model.brackets(),
            model.width());
    CodeBlock kind =
        model
            .separator()
            .map(
                separator ->
                    CodeBlock.of(
                        "cases().$L($L, /* separator= */ $S)",
                        model.quoted() ? "setOf" : "unquotedSetOf",
                        form,
                        separator))
            .orElse(CodeBlock.of("cases().oneOf($L)", form));
    TypeSpec.Builder type =
        Methods.finalClass(
                model.implementation(), "The numbers and spellings of {@link $T}.", declared)
            .addField(Expressions.constant(Modifier.PUBLIC, kindType(model), "KIND", kind))
            .addMethod(Methods.privateConstructor());
    CodeBlock additions =
        Chunks.calls(
            type,
            "add",
            ParameterSpec.builder(cases, "cases").build(),
            model.cases().stream().map(each -> addition(model, each)).toList());
    CodeBlock rules =
        Chunks.calls(
            type,
            "addRules",
            ParameterSpec.builder(cases, "cases").build(),
            model.cases().stream().flatMap(each -> rules(model, each).stream()).toList(),
            RULES_IN_A_METHOD);
    return type.addMethod(
            MethodSpec.methodBuilder("cases")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(cases)
                .addStatement("$T cases = new $T<>($T.class)", cases, Ir.ENUM_CASES, declared)
                .addCode(additions)
                .addCode(rules)
                .addStatement("return cases")
                .build())
        .build();
  }

  static TypeName kindType(EnumModel model) {
    return ParameterizedTypeName.get(Ir.ENUM_KIND, model.valueType());
  }

  private static Optional<CodeBlock> rules(EnumModel model, EnumModel.Case each) {
    return Optional.of(Expressions.rules(each.traits()))
        .filter(rules -> !rules.isEmpty())
        .map(
            rules ->
                CodeBlock.of(
                    "cases.addRules($T.$L, $L)",
                    model.declaration().type(),
                    each.constant(),
                    rules));
  }

  private static CodeBlock addition(EnumModel model, EnumModel.Case each) {
    CodeBlock constant = CodeBlock.of("$T.$L", model.declaration().type(), each.constant());
    // Some compilers list a compiled enum's constants out of order, so an ordinal is left to run
    // time.
    CodeBlock number =
        each.number().isPresent()
            ? CodeBlock.of("$LL", each.number().getAsLong())
            : CodeBlock.of(
                model.separator().isPresent() ? "1L << $L.ordinal()" : "$L.ordinal()", constant);
    List<String> spellings =
        Stream.concat(Stream.of(each.spelling()), each.formerSpellings().stream()).toList();
    return CodeBlock.of("cases.add($L, $L, $L)", constant, number, Expressions.strings(spellings));
  }
}
