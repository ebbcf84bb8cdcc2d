package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.Unit;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes a unit's setters, such as {@code ToySetters}, which change the members of its ops.
 *
 * <p>Each method is named after its op too, because javac compares every pair of overloads.
 */
public final class SetterEmitter {
  /**
   * One member that can be set.
   *
   * @param stem what follows {@code set} and {@code clear} in its methods' names
   */
  private record Target(OpModel op, MemberModel member, String stem) {
    BuilderArgument argument() {
      return new BuilderArgument(member, "value");
    }

    TypeName valueType() {
      return argument().type(true);
    }

    boolean canBeCleared() {
      return member instanceof AttributeModel attribute
          ? attribute.mayBeAbsent() && !attribute.isUnit()
          : member instanceof ValueModel value && value.arity() == Arity.OPTIONAL;
    }
  }

  private record Inherited(ClassName from, String accessor) {}

  private final List<Target> targets = new ArrayList<>();
  private final Map<Inherited, List<Target>> heirs = new HashMap<>();

  private SetterEmitter(Unit unit) {
    unit.ops().forEach(op -> targetsOf(op).forEach(this::add));
  }

  private static List<Target> targetsOf(OpModel op) {
    Set<String> stems = new HashSet<>();
    List<Target> targets = new ArrayList<>();
    for (MemberModel member : op.members()) {
      if (isSettable(member)) {
        String stem =
            Names.upperCamel(op.shortName()) + Names.capitalized(member.accessor().method());
        targets.add(new Target(op, member, Names.numbered(stem, stems::add)));
      }
    }
    return targets;
  }

  /** Returns the names of the methods that change an op, by the name of their member. */
  public static Map<String, List<String>> methodsOf(OpModel op) {
    Map<String, List<String>> methods = new HashMap<>();
    for (Target target : targetsOf(op)) {
      String set = "set" + target.stem();
      methods.put(
          target.member().name(),
          target.canBeCleared() ? List.of(set, "clear" + target.stem()) : List.of(set));
    }
    return methods;
  }

  /** Returns the class {@code name}, if any op of the unit has a member that can be set. */
  static Optional<TypeSpec> emit(Unit unit, ClassName name) {
    SetterEmitter emitter = new SetterEmitter(unit);
    if (emitter.targets.isEmpty()) {
      return Optional.empty();
    }
    Javadoc doc =
        new Javadoc()
            .paragraph("Changes the members of the ops of " + Javadoc.code(unit.prefix()) + ".")
            .paragraph("A change does not verify the op.");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc(doc.build())
            .addMethod(Methods.privateConstructor());
    for (Target target : emitter.targets) {
      type.addMethods(Varargs.overloads(emitter.setter(target), target.argument()));
      if (target.canBeCleared()) {
        type.addMethod(emitter.clearer(target));
      }
    }
    return Optional.of(type.build());
  }

  private static boolean isSettable(MemberModel member) {
    return member instanceof ValueModel value
        ? value.operand()
        : member instanceof AttributeModel || member instanceof SuccessorModel;
  }

  private void add(Target target) {
    targets.add(target);
    for (ClassName family : target.op().families()) {
      heirs
          .computeIfAbsent(
              new Inherited(family, target.member().accessor().method()), key -> new ArrayList<>())
          .add(target);
    }
  }

  private MethodSpec setter(Target target) {
    MethodSpec.Builder method =
        start("set", target, "Sets %s of %s.").addParameter(target.valueType(), "value");
    for (Target heir : heirsOf(target)) {
      if (heir.valueType().equals(target.valueType())) {
        handOn(method, heir, "set$L(heir, value)");
      }
    }
    BuilderArgument argument = target.argument();
    String set = argument.isGrouped() ? "setGroups" : argument.isVariadic() ? "setAll" : "set";
    return method.addStatement("$L.$L(op, value)", constant(target), set).build();
  }

  private MethodSpec clearer(Target target) {
    boolean hasDefault =
        target.member() instanceof AttributeModel attribute && attribute.defaultValue().isPresent();
    MethodSpec.Builder method =
        start("clear", target, hasDefault ? "Gives %s of %s its default." : "Removes %s from %s.");
    for (Target heir : heirsOf(target)) {
      if (heir.canBeCleared()) {
        handOn(method, heir, "clear$L(heir)");
      }
    }
    return method.addStatement("$L.clear(op)", constant(target)).build();
  }

  private static MethodSpec.Builder start(String verb, Target target, String summary) {
    OpModel op = target.op();
    String doc = summary.formatted(Javadoc.code(target.member().name()), Javadoc.code(op.name()));
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(verb + target.stem())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(op.declaration().type(), "op");
    return Methods.document(
        method,
        new Javadoc().paragraph(doc),
        target.member().accessor().deprecation().or(op.declaration()::deprecation));
  }

  /** Returns the same member in the ops that extend the target's op, each of which has its own. */
  private List<Target> heirsOf(Target target) {
    return heirs.getOrDefault(
        new Inherited(target.op().declaration().type(), target.member().accessor().method()),
        List.of());
  }

  private static void handOn(MethodSpec.Builder method, Target heir, String call) {
    method
        .beginControlFlow("if (op instanceof $T heir)", heir.op().declaration().type())
        .addStatement(call, heir.stem())
        .addStatement("return")
        .endControlFlow();
  }

  private static CodeBlock constant(Target target) {
    return Expressions.reference(target.op(), target.member());
  }
}
