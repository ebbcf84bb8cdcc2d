package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.TypeDef;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.tools.internal.grammar.Grammar.Instruction;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** Writes an instruction as an op, or as the type that it declares. */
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
    return core && instruction.declaresType()
        ? writeType(instruction, classes)
        : writeOp(instruction, classes);
  }

  private TypeSpec writeType(Instruction instruction, JavaNames classes) {
    String name = instruction.name().substring("OpType".length());
    return declare(
            instruction,
            new Members(instruction, core, vocabulary),
            TypeSpec.interfaceBuilder(classes.claim(JavaNames.type(name), "Type"))
                .addSuperinterface(SpirvType.class),
            AnnotationSpec.builder(TypeDef.class).addMember("name", "$S", JavaNames.mnemonic(name)))
        .build();
  }

  private TypeSpec writeOp(Instruction instruction, JavaNames classes) {
    String name = core ? instruction.coreName() : instruction.name();
    Members members = new Members(instruction, core, vocabulary);
    TypeSpec.Builder type =
        declare(
            instruction,
            members,
            TypeSpec.interfaceBuilder(classes.claim(JavaNames.type(name), "Op"))
                .addSuperinterface(root),
            AnnotationSpec.builder(Op.class).addMember("name", "$S", name));
    if (instruction.group().matches("(?s).*[A-Za-z].*")) {
      type.addAnnotation(
          AnnotationSpec.builder(Group.class)
              .addMember("value", "$S", instruction.group().replace('_', ' '))
              .build());
    }
    if (members.fitOneList()) {
      type.addAnnotation(
          AnnotationSpec.builder(Format.class).addMember("value", "$S", FORMAT).build());
    }
    return type.build();
  }

  private TypeSpec.Builder declare(
      Instruction instruction,
      Members members,
      TypeSpec.Builder type,
      AnnotationSpec.Builder declaration) {
    type.addJavadoc("The instruction $L.\n", instruction.name())
        .addModifiers(Modifier.PUBLIC)
        .addMethods(members.methods());
    Optional<String> obstacle = members.obstacle();
    if (obstacle.isPresent()) {
      warnings.accept(instruction.name() + " is written without its opcode: " + obstacle.get());
      type.addJavadoc(
          "\n<p>Its opcode is $L, which needs an encoding of its own: $L.\n",
          instruction.opcode(),
          obstacle.get());
    } else {
      declaration.addMember("opcode", "$L", instruction.opcode());
    }
    type.addAnnotation(declaration.build());
    vocabulary.requires(instruction.needs()).ifPresent(type::addAnnotation);
    return type;
  }
}
