package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.SyntaxModel;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the class behind one declared type or attribute. */
final class ParameterizedEmitter {
  private final ParameterizedModel model;
  private final ClassName declared;
  private final ClassName name;
  private final Expressions expressions;

  private ParameterizedEmitter(ParameterizedModel model, Expressions expressions) {
    this.model = model;
    declared = model.declaration().type();
    name = model.declaration().implementation();
    this.expressions = expressions;
  }

  /** Returns the class that implements {@code model}. */
  static TypeSpec emit(ParameterizedModel model, Expressions expressions) {
    return new ParameterizedEmitter(model, expressions).type();
  }

  /** Returns the expression for a parameter's value, which the field of values holds. */
  static CodeBlock read(ParameterModel parameter) {
    return CodeBlock.of(
        "parameters.$L($L)",
        parameter.optional() ? "find" : "get",
        Expressions.reference(parameter));
  }

  /** Returns the parameters of a factory method, in order. */
  static List<ParameterSpec> factoryParameters(ParameterizedModel model) {
    NameAllocator names = new NameAllocator();
    names.newName("parameters");
    return model.parameters().stream()
        .map(
            each ->
                ParameterSpec.builder(
                        each.accessor().returnType(), names.newName(each.accessor().method()))
                    .build())
        .toList();
  }

  private TypeSpec type() {
    List<FieldSpec> fields = model.parameters().stream().map(this::field).toList();
    TypeSpec.Builder type =
        Methods.finalClass(name, "The generated code of {@link $T}.", declared)
            .superclass(Ir.ABSTRACT_PARAMETERIZED)
            .addSuperinterface(declared)
            .addSuperinterface(model.isType() ? Ir.DIALECT_TYPE : Ir.DIALECT_ATTRIBUTE)
            .addFields(fields)
            .addField(definition())
            .addMethod(constructor())
            .addMethod(factory());
    model
        .parameters()
        .forEach(parameter -> type.addMethod(Methods.accessor(parameter, read(parameter))));
    if (model.maySpellTypeApart()) {
      type.addSuperinterface(Ir.SELF_TYPED);
    }
    if (!model.isType() && !fields.isEmpty()) {
      type.addMethod(remaker());
    }
    addSyntax(type);
    compact().flatMap(CompactEmitter::type).ifPresent(type::addType);
    instruction().flatMap(TypeInstructionEmitter::type).ifPresent(type::addType);
    return type.avoidClashesWithNestedClasses(model.declaration().element()).build();
  }

  private Optional<CompactEmitter> compact() {
    return model.compact().map(compact -> new CompactEmitter(model, compact));
  }

  private Optional<TypeInstructionEmitter> instruction() {
    return model.instruction().map(instruction -> new TypeInstructionEmitter(model, instruction));
  }

  private FieldSpec field(ParameterModel parameter) {
    List<FormatElement> elements =
        model.syntax() instanceof SyntaxModel.Formatted format ? format.elements() : List.of();
    boolean inStruct =
        FormatElement.all(elements, FormatElement.ParameterList.class).stream()
            .anyMatch(list -> list.named() && list.parameters().contains(parameter));
    boolean qualified =
        FormatElement.all(elements, FormatElement.Variable.class).stream()
            .anyMatch(variable -> variable.qualified() && variable.member().equals(parameter));
    CodeBlock value =
        CodeBlock.of(
            "$T.$L($L, $L, $L)$L",
            Ir.PARAMETER,
            parameter.optional() ? "optional" : "required",
            MemberCode.head(parameter),
            Expressions.parameterKind(parameter, qualified, inStruct),
            expressions.of(parameter.constraint()),
            MemberCode.options(parameter, parameter.defaultValue(), expressions));
    return Expressions.constant(
        Modifier.PUBLIC, parameter.runtimeType(), parameter.accessor().constant(), value);
  }

  private FieldSpec definition() {
    CodeBlock value =
        CodeBlock.builder()
            .add(
                "$T.named($S, $S, $T.class)",
                Ir.PARAMETERIZED_DEFINITION,
                model.dialect().name(),
                model.mnemonic(),
                declared)
            .add(".summary($S)", model.declaration().summary())
            .add(
                model
                    .alias()
                    .map(alias -> CodeBlock.of(".alias($S)", alias))
                    .orElse(CodeBlock.of("")))
            .add(Expressions.chained("parameters", Expressions.references(model.parameters())))
            .add(
                Expressions.chained(
                    "examples", Expressions.strings(model.declaration().exampleTexts())))
            .add(compact().map(CompactEmitter::call).orElse(CodeBlock.of("")))
            .add(instruction().map(TypeInstructionEmitter::call).orElse(CodeBlock.of("")))
            .add(Expressions.chained("rules", Expressions.rules(model.traits())))
            .add(Expressions.inherits(model.declaration()))
            .add(".build($T::parse)", name)
            .build();
    return Expressions.constant(
        Modifier.PUBLIC,
        ParameterizedTypeName.get(Ir.PARAMETERIZED_DEFINITION, declared),
        "DEFINITION",
        value);
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PRIVATE)
            .addParameter(Ir.PARAMETERS, "parameters")
            .addStatement("super(parameters)");
    model
        .verifiers()
        .forEach(
            verifier ->
                constructor.addStatement(
                    "this.$L($T.unlocated())", verifier.method(), Ir.DIAGNOSTICS));
    return constructor.build();
  }

  private MethodSpec factory() {
    List<ParameterSpec> arguments = factoryParameters(model);
    CodeBlock.Builder fill = CodeBlock.builder();
    for (ParameterModel parameter : model.parameters()) {
      String statement =
          parameter.optional()
              ? "$2N.ifPresent(parameters.setter($1L))"
              : "parameters.set($1L, $2N)";
      fill.addStatement(
          statement, Expressions.reference(parameter), arguments.get(parameter.index()));
    }
    return maker("create", fill.build())
        .addModifiers(Modifier.PUBLIC)
        .addParameters(arguments)
        .build();
  }

  private MethodSpec remaker() {
    return MethodSpec.methodBuilder("remadeFrom")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(declared)
        .addParameter(Ir.PARAMETERS, "changed")
        .addStatement("return new $T(changed)", name)
        .build();
  }

  private MethodSpec.Builder maker(String method, CodeBlock fill) {
    return MethodSpec.methodBuilder(method)
        .addModifiers(Modifier.STATIC)
        .returns(declared)
        .addStatement("$1T parameters = new $1T(DEFINITION)", Ir.PARAMETERS)
        .addCode(fill)
        .addStatement("return new $T(parameters)", name);
  }

  private void addSyntax(TypeSpec.Builder type) {
    MethodSpec.Builder parse;
    MethodSpec.Builder print = Methods.overriding("printBody").addParameter(Ir.PRINTER, "printer");
    if (model.syntax() instanceof SyntaxModel.Formatted format) {
      CodeBlock.Builder fill = CodeBlock.builder();
      model
          .selfType()
          .ifPresent(
              self ->
                  fill.addStatement(
                      "parameters.parseSelfType(parser, $L, $T.class)",
                      Expressions.reference(self),
                      self.valueType()));
      parse = maker("parse", fill.add(ParserEmitter.ofParameters(format)).build());
      print.addCode(PrinterEmitter.ofParameters(format));
    } else {
      ClassName syntax = ((SyntaxModel.HandWritten) model.syntax()).javaType();
      parse =
          MethodSpec.methodBuilder("parse")
              .addModifiers(Modifier.STATIC)
              .returns(declared)
              .addStatement("return new $T().parse(parser)", syntax);
      print.addStatement("new $T().print(printer, this)", syntax);
    }
    type.addMethod(parse.addModifiers(Modifier.PRIVATE).addParameter(Ir.PARSER, "parser").build())
        .addMethod(print.build());
  }
}
