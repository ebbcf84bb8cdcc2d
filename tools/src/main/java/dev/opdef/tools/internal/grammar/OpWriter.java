package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.tools.internal.grammar.Grammar.Instruction;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** Writes an instruction as an op. */
final class OpWriter {
  private static final String FORMAT = "operands attr-dict `:` functional-type(operands, results)";

  private final boolean core;
  private final ClassName root;
  private final Vocabulary vocabulary;
  private final Consumer<String> warnings;

  OpWriter(boolean core, ClassName root, Vocabulary vocabulary, Consumer<String> warnings) {
    this.core = core;
    this.root = root;
    this.vocabulary = vocabulary;
    this.warnings = warnings;
  }

  TypeSpec write(Instruction instruction, JavaNames classes) {
    String name = core ? instruction.coreName() : instruction.name();
    Members members = new Members(instruction, core, vocabulary);
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(classes.claim(JavaNames.type(name), "Op"))
            .addJavadoc("The instruction $L.\n", instruction.name())
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(root)
            .addMethods(members.methods());
    AnnotationSpec.Builder op = AnnotationSpec.builder(Op.class).addMember("name", "$S", name);
    Optional<String> obstacle = members.obstacle();
    if (obstacle.isPresent()) {
      warnings.accept(instruction.name() + " is written without its opcode: " + obstacle.get());
      type.addJavadoc(
          "\n<p>Its opcode is $L, which needs an encoding of its own: $L.\n",
          instruction.opcode(),
          obstacle.get());
    } else {
      op.addMember("opcode", "$L", instruction.opcode());
    }
    type.addAnnotation(op.build());
    if (instruction.group().matches("(?s).*[A-Za-z].*")) {
      type.addAnnotation(
          AnnotationSpec.builder(Group.class)
              .addMember("value", "$S", instruction.group().replace('_', ' '))
              .build());
    }
    vocabulary.requires(instruction.needs()).ifPresent(type::addAnnotation);
    if (members.fitOneList()) {
      type.addAnnotation(
          AnnotationSpec.builder(Format.class).addMember("value", "$S", FORMAT).build());
    }
    return type.build();
  }
}
