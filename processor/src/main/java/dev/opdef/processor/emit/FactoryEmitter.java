package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the classes whose static methods make a dialect's types and attributes. */
public final class FactoryEmitter {
  private final NameAllocator names = new NameAllocator();
  private final List<MethodSpec> methods = new ArrayList<>();

  private FactoryEmitter() {
    BuilderPlan.METHODS_OF_OBJECT.forEach(names::newName);
  }

  /** Returns the factory of the unit's types, and that of its attributes, if it has any. */
  public static List<TypeSpec> emit(Unit unit) {
    FactoryEmitter types = new FactoryEmitter();
    FactoryEmitter attributes = new FactoryEmitter();
    unit.parameterized().forEach(model -> (model.isType() ? types : attributes).add(model));
    unit.enums().forEach(attributes::add);
    return Stream.concat(
            types.type(unit, "Types").stream(), attributes.type(unit, "Attributes").stream())
        .toList();
  }

  private Optional<TypeSpec> type(Unit unit, String suffix) {
    return methods.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Methods.finalClass(
                    unit.apiClass(suffix),
                    "Makes the $L of {@code $L}.",
                    suffix.toLowerCase(Locale.ROOT),
                    unit.prefix())
                .addMethod(Methods.privateConstructor())
                .addMethods(methods)
                .build());
  }

  private MethodSpec.Builder method(
      String name, TypeName returned, EnumModel model, String summary) {
    Declaration declaration = model.declaration();
    Javadoc doc =
        new Javadoc()
            .paragraph(summary + " " + Javadoc.code(declaration.type().simpleName()) + ".")
            .see(declaration.type());
    return Methods.document(
            MethodSpec.methodBuilder(names.newName(name)), doc, declaration.deprecation())
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(returned);
  }

  private void add(ParameterizedModel model) {
    String name = names.newName(Names.method(model.mnemonic()));
    if (model.parameters().stream().anyMatch(FactoryEmitter::canBeLeftOut)) {
      methods.add(factory(model, name, each -> !canBeLeftOut(each)));
    }
    methods.add(factory(model, name, each -> true));
  }

  private static boolean canBeLeftOut(ParameterModel parameter) {
    return parameter.optional() || parameter.defaultValue().isPresent();
  }

  private static MethodSpec factory(
      ParameterizedModel model, String name, Predicate<ParameterModel> taken) {
    Declaration declaration = model.declaration();
    List<ParameterSpec> parameters = ParameterizedEmitter.factoryParameters(model);
    Javadoc doc =
        new Javadoc()
            .paragraph(Javadoc.code(model.name()) + ": " + Javadoc.escape(declaration.summary()));
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(declaration.type());
    List<CodeBlock> arguments = new ArrayList<>();
    for (ParameterModel each : model.parameters()) {
      ParameterSpec parameter = parameters.get(each.index());
      if (taken.test(each)) {
        method.addParameter(parameter);
        doc.parameter(parameter.name(), Javadoc.describe(each));
        arguments.add(CodeBlock.of("$N", parameter));
      } else if (each.optional()) {
        arguments.add(CodeBlock.of("$T.empty()", Optional.class));
      } else {
        arguments.add(
            CodeBlock.of(
                "$T.$N.defaultValue()", declaration.implementation(), each.accessor().constant()));
      }
    }
    if (!model.parameters().isEmpty()) {
      doc.refuses("if the values are not valid");
    }
    return Methods.document(method, doc.see(declaration.type()), declaration.deprecation())
        .addStatement(
            "return $T.create($L)", declaration.implementation(), CodeBlock.join(arguments, ", "))
        .build();
  }

  private void add(EnumModel model) {
    ClassName declared = model.declaration().type();
    methods.add(
        method(
                Names.method(model.isNamed() ? model.mnemonic() : declared.simpleName()),
                Ir.ATTRIBUTE,
                model,
                "Returns the attribute that stores a value of")
            .addParameter(model.valueType(), "value")
            .addStatement("return $T.KIND.wrap(value)", model.implementation())
            .build());
    methods.add(
        method(
                Names.method(declared.simpleName() + "Kind"),
                EnumEmitter.kindType(model),
                model,
                "Returns the numbers and spellings of")
            .addStatement("return $T.KIND", model.implementation())
            .build());
  }
}
