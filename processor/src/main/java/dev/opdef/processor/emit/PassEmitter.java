package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.PassModel;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the service that reads a pass's options and makes its record. */
public final class PassEmitter {
  private static final ClassName OPTION = Ir.DECLARED_PASS.nestedClass("Option");
  private static final ClassName EXAMPLE = Ir.DECLARED_PASS.nestedClass("Example");
  private static final ClassName OPTION_KIND = Ir.in("pass", "OptionKind");

  private PassEmitter() {}

  /** Returns the class of a pass. */
  public static TypeSpec emit(PassModel pass) {
    Declaration declaration = pass.declaration();
    TypeSpec.Builder type =
        Methods.finalClass(declaration.implementation(), "Offers {@link $T}.", declaration.type())
            .superclass(Ir.DECLARED_PASS)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addJavadoc("For the service loader.\n")
                    .addStatement(
                        "super($S, $S, $S)",
                        pass.name(),
                        declaration.type().reflectionName(),
                        declaration.summary())
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("create")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .addParameter(Ir.in("pass", "PassOptions"), "options")
                    .returns(Ir.TRANSFORM)
                    .addStatement(
                        "return new $T($L)",
                        declaration.type(),
                        Expressions.commas(pass.components().stream().map(PassEmitter::read)))
                    .build());
    addList(type, "options", OPTION, pass.options().stream().map(PassEmitter::describe).toList());
    pass.target()
        .ifPresent(
            target ->
                type.addMethod(
                    Methods.overriding("target")
                        .returns(Ir.generic(Optional.class, Ir.anyOf(ClassName.get(Class.class))))
                        .addStatement("return $T.of($T.class)", Optional.class, target.type())
                        .build()));
    if (pass.standard()) {
      type.addMethod(
          Methods.overriding("isStandard")
              .returns(boolean.class)
              .addStatement("return true")
              .build());
    }
    addList(
        type,
        "examples",
        EXAMPLE,
        declaration.examples().stream().map(PassEmitter::describe).toList());
    if (!pass.lowerings().isEmpty()) {
      LoweringEmitter.addRules(pass, type);
    }
    return type.build();
  }

  private static void addList(
      TypeSpec.Builder type, String method, TypeName element, List<CodeBlock> values) {
    if (!values.isEmpty()) {
      type.addMethod(
          Methods.overriding(method)
              .returns(Ir.generic(List.class, element))
              .addStatement("return $T.of($L)", List.class, Expressions.commas(values.stream()))
              .build());
    }
  }

  private static CodeBlock describe(PassModel.Option option) {
    String fallback = option.shownDefault();
    String description =
        DocScanner.firstParagraph(option.doc())
            + (fallback.isEmpty() ? "" : " (default: " + fallback + ")");
    return CodeBlock.of(
        "new $T($S, $S, $S)", OPTION, option.name(), option.form(), description.strip());
  }

  private static CodeBlock describe(ExampleModel example) {
    return CodeBlock.of(
        "new $T($S, $S, $S)", EXAMPLE, example.text(), example.options(), example.becomes());
  }

  private static CodeBlock read(PassModel.Component component) {
    if (!(component instanceof PassModel.Option option)) {
      return CodeBlock.of("loader()");
    }
    String method =
        switch (option.arity()) {
          case SINGLE -> option.fallback().isPresent() ? "optional" : "required";
          case OPTIONAL -> "optional";
          case VARIADIC -> "list";
        };
    return CodeBlock.of(
        "$L.$L(options, $S)$L",
        kind(option),
        method,
        option.name(),
        option
            .fallback()
            .map(value -> CodeBlock.of(".orElse($L)", constant(value)))
            .orElse(CodeBlock.of("")));
  }

  private static CodeBlock kind(PassModel.Option option) {
    if (option.sort() != PassModel.Sort.ENUM) {
      return CodeBlock.of("$T.$L", OPTION_KIND, option.sort());
    }
    List<PassModel.Choice> choices = option.choices();
    return CodeBlock.of(
        "$T.of($T.of($L), $L)",
        OPTION_KIND,
        List.class,
        Expressions.commas(choices.stream().map(choice -> constant(choice.constant()))),
        Expressions.strings(choices.stream().map(PassModel.Choice::spelling).toList()));
  }

  private static CodeBlock constant(Argument value) {
    return Expressions.inline().of(value);
  }
}
