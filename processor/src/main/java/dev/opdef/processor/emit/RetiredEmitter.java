package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.RetiredModel;
import dev.opdef.processor.model.RetiredModel.Component;
import dev.opdef.processor.model.RetiredModel.OfClass;
import dev.opdef.processor.model.RetiredModel.Reading;
import dev.opdef.processor.model.RetiredModel.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the methods of a behavior that describe the op's retired forms. Nothing of a form is
 * loaded until an upgrade or an error message asks for it.
 */
final class RetiredEmitter {
  private RetiredEmitter() {}

  static List<MethodSpec> methods(List<RetiredModel> forms) {
    if (forms.isEmpty()) {
      return List.of();
    }
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(
        Methods.overriding("retiredForms")
            .returns(Ir.generic(List.class, Ir.RETIRED_FORM))
            .addStatement(
                "return $T.of($Z$L)",
                Ir.LISTS,
                Expressions.commas(forms.stream().map(RetiredEmitter::form)))
            .build());
    List<CodeBlock> tests =
        forms.stream()
            .flatMap(form -> form.refused().stream())
            .distinct()
            .map(name -> CodeBlock.of("name.equals($S)", name))
            .toList();
    if (!tests.isEmpty()) {
      methods.add(
          Methods.overriding("refusesAttribute")
              .returns(boolean.class)
              .addParameter(String.class, "name")
              .addStatement("return $L", CodeBlock.join(tests, "$W|| "))
              .build());
    }
    return methods;
  }

  private static CodeBlock form(RetiredModel form) {
    ClassName type = form.shape().type();
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("new $T($T.class, $L)", Ir.RETIRED_FORM, type, reader(form.shape(), 1))
            .add(unlessEmpty("named", form.name()))
            .add(
                Expressions.chained(
                    "operandCounts",
                    Expressions.commas(
                        form.operandCounts().stream().map(count -> CodeBlock.of("$L", count)))))
            .add(Expressions.chained("refuses", Expressions.strings(form.refused())))
            .add(Expressions.chained("tolerates", Expressions.strings(form.tolerated())))
            .add(Expressions.chained("structs", Expressions.strings(form.shape().innerNames())))
            .add(unlessEmpty("with", form.with()));
    if (form.hasSyntax()) {
      code.add(".syntax($T::parse)", type);
    }
    form.examples().forEach(example -> code.add(".example($L)", example(example)));
    return code.build();
  }

  private static CodeBlock unlessEmpty(String method, String text) {
    return Expressions.chained(
        method, Expressions.strings(text.isEmpty() ? List.of() : List.of(text)));
  }

  private static CodeBlock example(ExampleModel example) {
    CodeBlock text = Expressions.strings(List.of(example.text()));
    return example
        .numbers()
        .map(
            numbers ->
                CodeBlock.of(
                    "$L, $L, $L",
                    text,
                    OpEmitter.namedList("given", numbers.given()),
                    OpEmitter.namedList("gives", numbers.gives())))
        .orElse(text);
  }

  private static CodeBlock reader(Struct struct, int depth) {
    String fields = depth == 1 ? "fields" : "fields" + depth;
    Stream<CodeBlock> arguments =
        struct.components().stream().map(component -> argument(fields, component, depth));
    return CodeBlock.of("$L -> new $T($L)", fields, struct.type(), Expressions.commas(arguments));
  }

  private static CodeBlock argument(String fields, Component component, int depth) {
    return CodeBlock.of(
        "$L.$L($S, $L)",
        fields,
        component.optional() ? "find" : "get",
        component.name(),
        reading(component.reading(), depth));
  }

  private static CodeBlock reading(Reading reading, int depth) {
    if (reading instanceof Struct inner) {
      return CodeBlock.of("$T.struct($S, $L)", Ir.READING, inner.name(), reader(inner, depth + 1));
    }
    return reading instanceof OfClass of
        ? CodeBlock.of("$T.$L($T.class)", Ir.READING, of.isType() ? "type" : "attribute", of.type())
        : CodeBlock.of("$T.$L", Ir.READING, reading);
  }
}
