package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the overloads that build one op, and the class that takes its members by name. */
public final class BuilderMethods {
  static final String BUILDER = "builder";

  private final BuilderPlan plan;
  private final OpModel op;
  private final Map<String, BuilderArgument> arguments = new HashMap<>();
  private final String builder;
  private final String state;
  private final String options;
  private final String elementType;

  public BuilderMethods(BuilderPlan plan) {
    this.plan = plan;
    op = plan.op();
    NameAllocator names = new NameAllocator();
    for (MemberModel member : op.members()) {
      String name = names.newName(BuilderArgument.preferredName(member));
      arguments.put(member.name(), new BuilderArgument(member, name));
    }
    builder = names.newName(BUILDER).equals(BUILDER) ? BUILDER : "this." + BUILDER;
    state = names.newName("state");
    options = names.newName("options");
    elementType = names.newName("elementType");
  }

  /** Returns the overloads, the shortest first. */
  public List<MethodSpec> overloads() {
    List<MethodSpec> overloads = new ArrayList<>();
    if (plan.offersInference()) {
      addOverloads(true, overloads);
    }
    if (plan.offersResultTypes()) {
      addOverloads(false, overloads);
    }
    return overloads;
  }

  private void addOverloads(boolean inferred, List<MethodSpec> overloads) {
    if (plan.requiredByName().isEmpty()) {
      MethodSpec plain = overload(inferred, false);
      List<MemberModel> given = given(inferred);
      boolean endsInMember =
          plan.bodies().isEmpty() && !plan.positional().isEmpty() && !asksElementType(inferred);
      if (endsInMember) {
        overloads.addAll(Varargs.overloads(plain, argument(given.get(given.size() - 1))));
      } else {
        overloads.add(plain);
      }
    }
    if (!plan.named().isEmpty()) {
      overloads.add(overload(inferred, true));
    }
  }

  private List<MemberModel> given(boolean inferred) {
    return inferred
        ? plan.positional()
        : Stream.concat(plan.resultTypes().stream(), plan.positional().stream()).toList();
  }

  private boolean asksElementType(boolean inferred) {
    return inferred && op.inference().orElseThrow().takesElementType();
  }

  private MethodSpec overload(boolean inferred, boolean withOptions) {
    ClassName type = op.declaration().type();
    Javadoc doc =
        new Javadoc()
            .paragraph(Javadoc.code(op.name()) + ": " + Javadoc.escape(op.declaration().summary()))
            .paragraph(inferred ? "The result's type is inferred." : "");
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(plan.method())
            .addModifiers(Modifier.PUBLIC)
            .returns(type)
            .addStatement(
                "$T $N = $L.$L($T.DEFINITION)",
                Ir.OPERATION_STATE,
                state,
                builder,
                op.dialect().standard() ? "standardState" : "state",
                op.declaration().implementation());
    given(inferred).forEach(member -> addParameter(member, method, doc));
    if (asksElementType(inferred)) {
      method.addParameter(Ir.TYPE, elementType);
      method.addStatement("$N.inferResults($N)", state, elementType);
      doc.parameter(elementType, "The element type of the result.");
    } else if (inferred) {
      method.addStatement("$N.inferResults()", state);
    }
    if (withOptions) {
      method.addParameter(Ir.generic(Consumer.class, plan.options()), options);
      method.addStatement("$N.accept(new $T($N))", options, plan.options(), state);
      doc.parameter(options, optionsDoc());
    }
    plan.bodies().forEach(member -> addParameter(member, method, doc));
    method.addStatement("return ($T) $L.create($N)", type, builder, state);
    doc.refuses("if the op would not be valid").see(type);
    return Methods.document(method, doc, op.declaration().deprecation()).build();
  }

  private void addParameter(MemberModel member, MethodSpec.Builder method, Javadoc doc) {
    BuilderArgument argument = argument(member);
    method.addParameter(argument.type(false), argument.name());
    method.addStatement(argument.store(op, state, false));
    doc.parameter(argument.name(), argument.doc());
  }

  private String optionsDoc() {
    List<MemberModel> required = plan.requiredByName();
    List<MemberModel> optional = plan.named().stream().filter(MemberModel::mayBeAbsent).toList();
    return (required.isEmpty() ? "" : "Must set " + listed(required) + ". ")
        + (optional.isEmpty() ? "" : "May set " + listed(optional) + ".");
  }

  private String listed(List<MemberModel> members) {
    return members.stream()
        .map(member -> Javadoc.code(argument(member).name()))
        .collect(Collectors.joining(", "));
  }

  /** Returns the class whose methods take the members that go by name, if there are any. */
  public Optional<TypeSpec> optionsClass() {
    if (plan.named().isEmpty()) {
      return Optional.empty();
    }
    String summary = "The members of " + Javadoc.code(op.name()) + " that are given by name.";
    TypeSpec.Builder type =
        TypeSpec.classBuilder(plan.options())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc(new Javadoc().paragraph(summary).build())
            .addField(Ir.OPERATION_STATE, state, Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(Ir.OPERATION_STATE, state)
                    .addStatement("this.$1N = $1N", state)
                    .build());
    for (MemberModel member : plan.named()) {
      type.addMethods(optionSetters(member));
    }
    return Optional.of(type.build());
  }

  /** Returns the methods that take a member which goes by name, any with varargs first. */
  public List<MethodSpec> optionSetters(MemberModel member) {
    return Varargs.overloads(setter(argument(member)), argument(member));
  }

  private MethodSpec setter(BuilderArgument argument) {
    String need = argument.member().mayBeAbsent() ? "" : " Required.";
    return Methods.document(
            MethodSpec.methodBuilder(argument.name()),
            new Javadoc().paragraph(argument.doc() + need),
            argument.member().accessor().deprecation())
        .addModifiers(Modifier.PUBLIC)
        .returns(plan.options())
        .addParameter(argument.type(true), argument.name())
        .addStatement(argument.store(op, state, true))
        .addStatement("return this")
        .build();
  }

  private BuilderArgument argument(MemberModel member) {
    return Objects.requireNonNull(arguments.get(member.name()));
  }
}
