package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the service that registers a unit's declarations, and loads each on first use. */
public final class ProviderEmitter {
  private final Unit unit;
  private final TypeSpec.Builder type;
  private final List<CodeBlock> registrations = new ArrayList<>();
  private final List<CodeBlock> ops = new ArrayList<>();
  private final List<CodeBlock> parameterized = new ArrayList<>();

  private ProviderEmitter(Unit unit) {
    this.unit = unit;
    type =
        Methods.finalClass(name(unit), "Registers the declarations of {@code $L}.", unit.prefix())
            .addSuperinterface(Ir.DIALECT_PROVIDER);
  }

  /** Returns the name of the unit's provider. */
  public static ClassName name(Unit unit) {
    return name(unit.packageName(), unit.namespace().javaName());
  }

  /** Returns the provider of a unit whose API classes are in a package and start with a stem. */
  public static ClassName name(String packageName, String stem) {
    return ClassName.get(Names.generatedPackage(packageName), stem + "DialectProvider");
  }

  /** Returns the unit's provider. */
  public static TypeSpec emit(Unit unit) {
    return new ProviderEmitter(unit).type();
  }

  private TypeSpec type() {
    register("dialect", CodeBlock.of("$S", unit.dialect().name()), unit.dialect().formerPrefixes());
    if (unit.dialect().keepsUnknown()) {
      register("keepsUnknown", CodeBlock.of(""), List.of());
    }
    if (!unit.dialect().constants().isEmpty()) {
      register("constants", Expressions.strings(unit.dialect().constants()), List.of());
    }
    if (unit.dialect().partial()) {
      register("partial", CodeBlock.of(""), List.of());
    }
    if (unit.dialect().standard()) {
      register("standard", CodeBlock.of(""), List.of());
    }
    if (unit.instructionSet().filter(Namespace::standard).isPresent()) {
      register("standardSet", CodeBlock.of(""), List.of());
    }
    unit.instructionSet()
        .ifPresent(
            set ->
                register(
                    "instructionSet",
                    CodeBlock.of("$S, $S", set.name(), set.prefix()),
                    set.formerPrefixes()));
    for (OpModel op : unit.ops()) {
      register(
          op.givesWay() ? "opThatGivesWay" : "op",
          CodeBlock.of("$L, $S, $L", ops.size(), op.name(), op.opcode().orElse(-1)),
          op.formerNames());
      ops.add(CodeBlock.of("$T.DEFINITION", op.declaration().implementation()));
    }
    for (ParameterizedModel model : unit.parameterized()) {
      registerParameterized(
          model.isType() ? "type" : "attribute",
          model.mnemonic(),
          model.declaration(),
          model.formerNames());
      model
          .instruction()
          .ifPresent(each -> register("typeOpcode", CodeBlock.of("$L", each.opcode()), List.of()));
      parameterized.add(CodeBlock.of("$T.DEFINITION", model.declaration().implementation()));
    }
    for (EnumModel model : unit.enums()) {
      if (model.isNamed()) {
        registerParameterized("attribute", model.mnemonic(), model.declaration(), List.of());
        parameterized.add(
            CodeBlock.of(
                "$T.KIND.definition($Z$S)", model.implementation(), model.declaration().summary()));
      }
    }
    ParameterSpec registry =
        ParameterSpec.builder(Ir.DIALECT_PROVIDER.nestedClass("Registry"), "registry").build();
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc("For the service loader.\n")
            .build());
    type.addMethod(
        Methods.overriding("register")
            .addParameter(registry)
            .addCode(Chunks.calls(type, "register", registry, registrations))
            .build());
    addLoader("op", Ir.OP_DEFINITION, ops);
    addLoader("parameterized", Ir.anyOf(Ir.PARAMETERIZED_DEFINITION), parameterized);
    return type.build();
  }

  private void registerParameterized(
      String method, String mnemonic, Declaration declaration, List<String> formerNames) {
    register(
        method,
        CodeBlock.of(
            "$L, $S,$W$S", parameterized.size(), mnemonic, declaration.type().reflectionName()),
        formerNames);
  }

  private void register(String method, CodeBlock arguments, List<String> formerNames) {
    registrations.add(
        CodeBlock.of(
            "registry.$L($L$L$L)",
            method,
            arguments,
            formerNames.isEmpty() ? "" : ", ",
            Expressions.strings(formerNames)));
  }

  /** Adds a switch over the keys, which hands those past its end on to a method of their own. */
  private void addLoader(String name, TypeName returned, List<CodeBlock> values) {
    for (int from = 0; from == 0 || from < values.size(); from += Chunks.SIZE) {
      int to = Math.min(from + Chunks.SIZE, values.size());
      MethodSpec.Builder method =
          from == 0
              ? Methods.overriding(name)
              : MethodSpec.methodBuilder(name + "From" + from).addModifiers(Modifier.PRIVATE);
      CodeBlock unknown = CodeBlock.of("throw new $T(key)", IndexOutOfBoundsException.class);
      if (values.isEmpty()) {
        method.addStatement(unknown);
      } else {
        method.addCode("return switch (key) {\n$>");
        for (int key = from; key < to; key++) {
          method.addStatement("case $L -> $L", key, values.get(key));
        }
        method.addStatement(
            "default -> $L",
            to < values.size() ? CodeBlock.of("$LFrom$L(key)", name, to) : unknown);
        method.addCode("$<};\n");
      }
      type.addMethod(method.returns(returned).addParameter(int.class, "key").build());
    }
  }
}
