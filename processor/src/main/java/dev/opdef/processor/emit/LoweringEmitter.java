package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.LoweringModel;
import dev.opdef.processor.model.LoweringModel.AdaptorModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes what calls a conversion's {@code @Lowering} methods, and the adaptors that they take. */
public final class LoweringEmitter {
  private LoweringEmitter() {}

  /** Adds the rules to the class of a pass. */
  static void addRules(PassModel pass, TypeSpec.Builder type) {
    ClassName record = pass.declaration().type();
    Set<String> names = new HashSet<>();
    List<CodeBlock> rules = new ArrayList<>();
    List<MethodSpec> callers = new ArrayList<>();
    for (LoweringModel lowering : pass.lowerings()) {
      String name = Names.numbered("call" + Names.capitalized(lowering.method()), names::add);
      callers.add(caller(name, record, lowering));
      rules.add(
          CodeBlock.of(
              "new $T<>($S, $T.class, (op, converter) -> $L(pass, op, converter))",
              Ir.LOWERING_RULE,
              lowering.name(),
              lowering.root().type(),
              name));
    }
    type.addSuperinterface(Ir.LOWERING_RULE.nestedClass("Source"))
        .addMethod(
            Methods.overriding("lowerings")
                .addParameter(Ir.CONVERSION, "conversion")
                .returns(Ir.generic(List.class, Ir.anyOf(Ir.LOWERING_RULE)))
                .addStatement("$1T pass = ($1T) conversion", record)
                .addStatement("return $T.of($L)", List.class, Expressions.commas(rules.stream()))
                .build())
        .addMethods(callers);
  }

  private static MethodSpec caller(String name, ClassName record, LoweringModel lowering) {
    CodeBlock call =
        CodeBlock.of(
            "$L.$L($L)",
            lowering.isStatic() ? CodeBlock.of("$T", lowering.declarer()) : "pass",
            lowering.method(),
            Expressions.commas(
                Stream.concat(
                    Stream.of(CodeBlock.of("op")),
                    lowering.inputs().stream().map(LoweringEmitter::argument))));
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(record, "pass")
            .addParameter(lowering.root().type(), "op")
            .addParameter(Ir.CONVERTER, "converter");
    switch (lowering.answer()) {
      case NOTHING ->
          method.addStatement(call).addStatement("converter.replaceWith($T.of())", List.class);
      case REPLACEMENT -> method.addStatement("converter.replaceWith($L)", call);
      case OPTIONAL_REPLACEMENT ->
          method.addStatement("$L.ifPresent(converter::replaceWith)", call);
    }
    return method.build();
  }

  private static CodeBlock argument(LoweringModel.Input input) {
    if (input instanceof AdaptorModel adaptor) {
      return CodeBlock.of("new $T(op, converter)", adaptor.type());
    }
    if (input instanceof LoweringModel.DialectBuilder builder) {
      return CodeBlock.of("new $T(converter.builder())", builder.type());
    }
    return switch ((LoweringModel.Helper) input) {
      case BUILDER -> CodeBlock.of("converter.builder()");
      case CONVERTER -> CodeBlock.of("converter");
      case DIAGNOSTICS -> CodeBlock.of("$T.of(op)", Ir.DIAGNOSTICS);
    };
  }

  /** Returns the class of an adaptor. */
  public static TypeSpec emit(AdaptorModel adaptor) {
    TypeSpec.Builder type =
        Methods.finalClass(
                adaptor.type(), "The values of a {@link $T}, in their new types.", adaptor.op())
            .superclass(Ir.ADAPTOR)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addJavadoc("Adapts the op that is being lowered.\n")
                    .addParameter(adaptor.op(), "op")
                    .addParameter(Ir.CONVERTER, "converter")
                    .addStatement("super(op, converter)")
                    .build());
    Set<String> names = new HashSet<>();
    for (ValueModel operand : adaptor.operands()) {
      String name = Names.numbered(operand.accessor().method(), names::add);
      type.addMethod(
          operand.isGrouped()
              ? accessor(name, operand, Ir.generic(List.class, Ir.ANY_VALUE), "groupsOf")
              : accessor(name, operand, Ir.ANY_VALUE, "operandsOf"));
    }
    for (ValueModel result : adaptor.results()) {
      String name =
          result.accessor().method() + (result.arity() == Arity.VARIADIC ? "Types" : "Type");
      type.addMethod(accessor(Names.numbered(name, names::add), result, Ir.TYPE, "typesOf"));
    }
    return type.build();
  }

  private static MethodSpec accessor(String name, ValueModel member, TypeName each, String reader) {
    String subject = member.operand() ? "the operand " : "the type of the result ";
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc(
                new Javadoc()
                    .paragraph(
                        "Returns what " + subject + Javadoc.code(member.name()) + " becomes.")
                    .build());
    CodeBlock all = CodeBlock.of("$L($S)", reader, member.name());
    switch (member.arity()) {
      case SINGLE -> method.returns(each).addStatement("return $L.get(0)", all);
      case OPTIONAL ->
          method
              .returns(Ir.generic(Optional.class, each))
              .addStatement("return $L.stream().findFirst()", all);
      case VARIADIC -> method.returns(Ir.generic(List.class, each)).addStatement("return $L", all);
    }
    return method.build();
  }
}
