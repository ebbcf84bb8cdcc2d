package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.Param;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.grammar.Grammar.Instruction;
import dev.opdef.tools.internal.grammar.Grammar.Operand;
import dev.opdef.tools.internal.grammar.Grammar.Quantifier;
import dev.opdef.tools.internal.grammar.Vocabulary.Followers;
import dev.opdef.tools.internal.grammar.Vocabulary.KnownEnum;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/** The members that an instruction's operands become, and whether its words follow from them. */
final class Members {
  private static final TypeName VALUE = ParameterizedTypeName.get(Value.class, Type.class);
  private static final List<String> RESERVED =
      Stream.of(Operation.class.getMethods(), Object.class.getDeclaredMethods())
          .flatMap(Stream::of)
          .filter(method -> method.getParameterCount() == 0)
          .map(Method::getName)
          .toList();

  private final Vocabulary vocabulary;
  private final boolean ofType;
  private final JavaNames names = new JavaNames(RESERVED);
  private final List<MethodSpec> methods = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();
  private int operandsThatVary;
  private Quantifier loosest = Quantifier.ONE;

  Members(Instruction instruction, boolean core, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    ofType = core && instruction.declaresType();
    if (ofType) {
      Stream.of("dialect", "mnemonic").forEach(taken -> names.claim(taken, ""));
    }
    String result = names.claim("result", "");
    instruction.operands().forEach(this::add);
    if (!core) {
      // The grammar of an extended set does not say which instructions give void.
      methods.add(
          method(
              result,
              "The result, unless its type is void.",
              generic(Optional.class, VALUE),
              dev.opdef.dsl.Result.class));
    } else if (instruction.has("IdResultType")) {
      methods.add(method(result, "The result.", VALUE, dev.opdef.dsl.Result.class));
    } else if (instruction.has("IdResult") && !ofType) {
      obstacles.add("it defines an id that is no value");
    }
  }

  List<MethodSpec> methods() {
    return methods;
  }

  /** Says why the generated encoding would be wrong, if it would. */
  Optional<String> obstacle() {
    return obstacles.stream().findFirst();
  }

  /** Whether one list of operands tells which member each belongs to. */
  boolean fitOneList() {
    return operandsThatVary <= 1;
  }

  private void add(Operand operand) {
    switch (operand.kind()) {
      case "IdResultType", "IdResult" -> {}
      case "IdRef", "IdScope", "IdMemorySemantics" -> addValues(operand);
      case "PairIdRefIdRef" ->
          addValues(new Operand(operand.kind(), operand.name(), Quantifier.ANY));
      case "LiteralInteger", "LiteralExtInstInteger" -> addLiteral(operand, TypeName.INT);
      case "LiteralFloat" -> addLiteral(operand, TypeName.FLOAT);
      case "LiteralString" -> addLiteral(operand, ClassName.get(String.class));
      default ->
          vocabulary
              .enumOf(operand.kind())
              .ifPresentOrElse(
                  known -> addEnum(operand, known),
                  () -> obstacles.add("no member can hold the kind " + operand.kind()));
    }
  }

  private void addEnum(Operand operand, KnownEnum known) {
    addLiteral(operand, known.valueType());
    if (known.followers() == Followers.IDS) {
      addValues(new Operand("IdRef", operand.kind() + " arguments", Quantifier.ANY));
    } else if (known.followers() == Followers.LITERALS_TOO) {
      obstacles.add("the value of its " + operand.kind() + " decides which literals follow");
    }
  }

  private void addValues(Operand operand) {
    if (ofType) {
      // An attribute can stand for any id outside functions, a specialization constant's too.
      boolean isType = label(operand).matches("(?is).*\\btype");
      addMember(operand, ClassName.get(isType ? Type.class : Attribute.class), Param.class);
      return;
    }
    operandsThatVary += operand.quantifier() == Quantifier.ONE ? 0 : 1;
    addMember(operand, VALUE, dev.opdef.dsl.Operand.class);
  }

  private void addLiteral(Operand operand, TypeName type) {
    if (ofType) {
      addMember(operand, type.equals(TypeName.FLOAT) ? TypeName.INT : type, Param.class);
    } else {
      addMember(operand, type, Attr.class, Literal.class);
    }
  }

  private void addMember(Operand operand, TypeName type, Class<?>... annotations) {
    if (loosest == Quantifier.ANY
        || (loosest == Quantifier.OPTIONAL && operand.quantifier() == Quantifier.ONE)) {
      obstacles.add("a member that may be absent is not its last");
    }
    loosest = operand.quantifier();
    TypeName quantified =
        switch (operand.quantifier()) {
          case ONE -> type;
          case OPTIONAL -> generic(Optional.class, type);
          case ANY -> generic(List.class, type);
        };
    String label = label(operand);
    String name = JavaNames.method(label);
    if (!SourceVersion.isName(name) || name.equals("yield") || RESERVED.contains(name)) {
      name = name.isEmpty() ? "operand" : name + "Operand";
    }
    methods.add(
        method(
            names.claim(name, ""),
            "The operand " + Vocabulary.javadoc(label) + ".",
            quantified,
            annotations));
  }

  /** A list is named as {@code 'Index 0', 'Index 1', ...}, and some operands not at all. */
  private static String label(Operand operand) {
    String label = operand.name().replaceAll("['~]", "").strip();
    if (operand.quantifier() == Quantifier.ANY) {
      label = label.replaceFirst("(?s)\\s*\\d*\\s*,.*", "");
    }
    return label.isEmpty() ? operand.kind() : label;
  }

  private static MethodSpec method(
      String name, String doc, TypeName type, Class<?>... annotations) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addJavadoc("$L\n", doc)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .returns(type);
    Stream.of(annotations).forEach(method::addAnnotation);
    return method.build();
  }

  private static TypeName generic(Class<?> container, TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(container), element.box());
  }
}
