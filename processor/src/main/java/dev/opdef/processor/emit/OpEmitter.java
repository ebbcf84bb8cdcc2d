package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the class behind one op: its members, its definition and its accessors. */
final class OpEmitter {
  private final OpModel op;
  private final ClassName name;
  private final Expressions expressions;
  private final Set<String> constants = new HashSet<>();

  private OpEmitter(OpModel op, Expressions expressions) {
    this.op = op;
    name = op.declaration().implementation();
    this.expressions = expressions;
    constants.add("DEFINITION");
    op.members().forEach(member -> constants.add(member.accessor().constant()));
  }

  /** Returns the class that implements {@code op}. */
  static TypeSpec emit(OpModel op, Expressions expressions) {
    return new OpEmitter(op, expressions).type();
  }

  private TypeSpec type() {
    List<FieldSpec> fields = new ArrayList<>();
    op.members().forEach(member -> fields.add(MemberCode.field(member, expressions)));

    Map<TraitModel, String> checked = new LinkedHashMap<>();
    List<CodeBlock> traits = new ArrayList<>();
    for (TraitModel trait : op.traits()) {
      if (trait.checks().isEmpty()) {
        traits.add(applied(trait));
      } else {
        String constant = newConstant(trait.annotation().simpleName());
        TypeName type =
            ParameterizedTypeName.get(Ir.APPLIED_TRAIT, trait.rule().orElseThrow().type());
        fields.add(Expressions.constant(Modifier.PRIVATE, type, constant, applied(trait)));
        checked.put(trait, constant);
        traits.add(CodeBlock.of("$L", constant));
      }
    }
    TypeSpec behavior = new BehaviorEmitter(op, checked, expressions).emit();
    fields.add(
        Expressions.constant(
            Modifier.PUBLIC, Ir.OP_DEFINITION, "DEFINITION", definition(traits, behavior)));

    TypeSpec.Builder type =
        Methods.finalClass(name, "The generated code of {@link $T}.", op.declaration().type())
            .superclass(Ir.ABSTRACT_OPERATION)
            .addSuperinterface(op.declaration().type())
            .addFields(fields)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(Ir.OPERATION_STATE, "state")
                    .addStatement("super(state)")
                    .build());
    op.members()
        .forEach(
            member -> type.addMethod(Methods.accessor(member, MemberCode.read(member, "this"))));
    return type.addType(behavior).avoidClashesWithNestedClasses(op.declaration().element()).build();
  }

  private String newConstant(String wanted) {
    return Names.numbered(NameAllocator.toJavaIdentifier(Names.constant(wanted)), constants::add);
  }

  private CodeBlock applied(TraitModel trait) {
    CodeBlock head = CodeBlock.of("$T.class, $S", trait.annotation(), trait.description());
    return trait
        .rule()
        .map(rule -> CodeBlock.of("new $T<>($L, $L)", Ir.APPLIED_TRAIT, head, expressions.of(rule)))
        .orElse(CodeBlock.of("$T.marker($L)", Ir.APPLIED_TRAIT, head));
  }

  private CodeBlock definition(List<CodeBlock> traits, TypeSpec behavior) {
    Declaration declaration = op.declaration();
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$T.named($S, $T.class)", Ir.OP_DEFINITION, op.name(), declaration.type())
            .add(".summary($S)", declaration.summary());
    op.opcode().ifPresent(opcode -> code.add(".opcode($L)", opcode(opcode)));
    code.add(Expressions.chained("members", Expressions.references(op.members())))
        .add(op.hasOperandSegments() ? ".operandSegments()" : "")
        .add(op.hasResultSegments() ? ".resultSegments()" : "")
        .add(Expressions.chained("traits", Expressions.commas(traits.stream())))
        .add(Expressions.chained("examples", Expressions.strings(declaration.exampleTexts())))
        .add(workedExamples(declaration.examples()))
        .add(Expressions.inherits(declaration));
    return code.add(".build(new $N())", behavior).build();
  }

  private static CodeBlock workedExamples(List<ExampleModel> examples) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (int i = 0; i < examples.size(); i++) {
      CodeBlock index = Expressions.named("index", i);
      examples
          .get(i)
          .numbers()
          .ifPresent(
              numbers ->
                  code.add(
                      ".worked($L, $L, $L)",
                      index,
                      namedList("given", numbers.given()),
                      namedList("gives", numbers.gives())));
    }
    return code.build();
  }

  static CodeBlock namedList(String parameter, List<String> texts) {
    return Expressions.named(
        parameter, CodeBlock.of("$T.of($L)", Ir.LISTS, Expressions.strings(texts)));
  }

  private CodeBlock opcode(int number) {
    return op.instructionSet()
        .map(set -> CodeBlock.of("$S, $L", set.name(), number))
        .orElse(CodeBlock.of("$L", number));
  }
}
