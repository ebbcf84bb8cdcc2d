package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.tools.GrammarException;
import dev.opdef.tools.internal.grammar.Grammar.Instruction;
import dev.opdef.tools.internal.grammar.Grammar.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Turns a grammar into Java sources: a root family, an enum for each kind, an op for each
 * instruction.
 */
public final class Importer {
  /** The core grammar's classes of instructions that make up a module, and are no ops in it. */
  private static final Set<String> LAYOUT_GROUPS =
      Set.of(
          "Annotation",
          "Constant-Creation",
          "Debug",
          "Extension",
          "Graph",
          "Mode-Setting",
          "Type-Declaration");

  /** The declarations that stand for builtin types. */
  private static final Set<String> BUILTIN_TYPES =
      Set.of(
          "OpTypeVoid",
          "OpTypeBool",
          "OpTypeInt",
          "OpTypeFloat",
          "OpTypeVector",
          "OpTypeFunction",
          "OpTypeGraphARM");

  private final Naming naming;
  private final Optional<Context> declared;
  private final Consumer<String> warnings;

  /**
   * Makes an importer.
   *
   * @param declared the ops to leave out, together with the built-in enums; nothing to write all
   * @param warnings takes what could not be carried over
   */
  public Importer(Naming naming, Optional<Context> declared, Consumer<String> warnings) {
    this.naming = naming;
    this.declared = declared;
    this.warnings = warnings;
  }

  /**
   * Returns the text of each file by its path below the root of the sources.
   *
   * @throws GrammarException if the JSON is no grammar
   */
  public Map<Path, String> sourcesFor(String json) {
    Grammar grammar = GrammarReader.read(json);
    JavaNames classes =
        new JavaNames(
            Stream.of("Ops", "Types", "Attributes").map(naming.javaName()::concat).toList());
    ClassName root = ClassName.get(naming.packageName(), classes.claim(naming.javaName(), "Op"));
    Vocabulary vocabulary = new Vocabulary(naming, warnings);
    List<Kind> kinds =
        grammar.kinds().stream()
            .filter(kind -> !kind.enumerants().isEmpty())
            .filter(
                kind ->
                    declared.isEmpty()
                        || !grammar.core()
                        || vocabulary.enumOf(kind.name()).isEmpty())
            .toList();
    kinds.forEach(
        kind ->
            vocabulary.declare(
                kind, root.peerClass(classes.claim(JavaNames.type(kind.name()), ""))));

    List<TypeSpec> types = new ArrayList<>(List.of(rootFamily(root, grammar.core())));
    kinds.forEach(kind -> types.add(new EnumWriter(kind, vocabulary).write()));
    OpWriter ops = new OpWriter(grammar.core(), root, vocabulary, warnings);
    for (Instruction instruction : grammar.instructions()) {
      if (declared.filter(context -> handles(context, instruction, grammar.core())).isEmpty()) {
        types.add(ops.write(instruction, classes));
      }
    }

    Map<Path, String> sources = new LinkedHashMap<>();
    for (TypeSpec type : types) {
      sources.put(
          Path.of(naming.packageName().replace('.', '/'), type.name() + ".java"),
          JavaFile.builder(naming.packageName(), type)
              .skipJavaLangImports(true)
              .build()
              .toString());
    }
    return sources;
  }

  private boolean handles(Context context, Instruction instruction, boolean core) {
    if (!core) {
      return context.op(new Opcode(naming.set(), instruction.opcode())).isPresent();
    }
    if (instruction.declaresType()) {
      return BUILTIN_TYPES.contains(instruction.name())
          || context.type(instruction.opcode()).isPresent();
    }
    // An op that the module's layout encodes, such as a branch, has a name and no opcode.
    return LAYOUT_GROUPS.contains(instruction.group())
        || context.op(new Opcode("", instruction.opcode())).isPresent()
        || context.op("spirv." + instruction.coreName()).isPresent();
  }

  private TypeSpec rootFamily(ClassName name, boolean core) {
    AnnotationSpec.Builder carrier =
        core
            ? AnnotationSpec.builder(Dialect.class).addMember("name", "$S", "spirv")
            : AnnotationSpec.builder(InstructionSet.class)
                .addMember("name", "$S", naming.set())
                .addMember("prefix", "$S", naming.prefix());
    return TypeSpec.interfaceBuilder(name)
        .addJavadoc(
            "The instructions of $L.\n",
            core ? "SPIR-V's core grammar" : Vocabulary.javadoc(naming.set()))
        .addModifiers(Modifier.PUBLIC)
        .addAnnotation(carrier.addMember("javaName", "$S", naming.javaName()).build())
        .addSuperinterface(SpirvOp.class)
        .build();
  }
}
