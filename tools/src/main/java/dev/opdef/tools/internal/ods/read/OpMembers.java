package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.Unit;
import dev.opdef.ir.Block;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.cpp.Predicates;
import dev.opdef.tools.internal.ods.read.StoredValues.Stored;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.JavaValue;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads an op's operands, results, attributes, regions and successors. */
final class OpMembers {
  private final Reading reading;
  private final StoredValues storedValues;
  private final Accessors accessors;
  private final Set<String> names = new HashSet<>();
  private final Set<String> groupSizes = new HashSet<>();
  private final List<Member> members = new ArrayList<>();
  private final Set<String> misspelled = new LinkedHashSet<>();
  private final Set<String> nativeProperties = new HashSet<>();
  private final Map<String, List<Def>> effects = new LinkedHashMap<>();
  private final TwinLayout layout;
  private boolean hidesShape;

  OpMembers(Reading reading, Accessors accessors) {
    this.reading = reading;
    this.accessors = accessors;
    storedValues = new StoredValues(reading);
    layout = new TwinLayout(reading);
    Def op = reading.def();
    for (String field : List.of("arguments", "results", "regions", "successors")) {
      for (Def.Argument argument : op.dag(field)) {
        names.add(argument.name());
        groupSizes.add(constraintOf(argument).string("segmentAttrName"));
      }
    }
    op.dag("arguments").forEach(this::addArgument);
    op.dag("results").forEach(result -> addValue(result, Result.class));
    op.dag("regions").forEach(this::addRegion);
    op.dag("successors").forEach(this::addSuccessor);
  }

  List<Member> all() {
    return List.copyOf(members);
  }

  List<Member> withRole(Class<? extends Annotation> role) {
    return members.stream().filter(member -> member.role().equals(JavaClass.of(role))).toList();
  }

  /** Returns a member that a format would not write as MLIR does, if the format has one. */
  Optional<String> misspelledIn(AssemblyFormat format) {
    return misspelled.stream()
        .filter(name -> format.mentions(name) || nativeProperties.contains(name))
        .findFirst();
  }

  static boolean isSingle(Member value) {
    return value.javaType().startsWith(JavaClass.of(Value.class).toString());
  }

  boolean isVariadic(String name) {
    return members.stream()
        .anyMatch(
            member ->
                member.name().equals(name)
                    && member
                        .javaType()
                        .startsWith(JavaClass.of(List.class) + "<" + JavaClass.of(Value.class)));
  }

  /** Returns the {@code @BytecodeLayout}, if the members alone would give the op another. */
  Optional<Use> bytecodeLayout() {
    return layout.annotation();
  }

  /** Returns the effects that the op has on each of its values. */
  Map<String, List<Def>> effects() {
    return effects;
  }

  /** Returns whether a value may have a dialect's type whose shape only C++ knows. */
  boolean hidesShape() {
    return hidesShape;
  }

  private Def constraintOf(Def.Argument argument) {
    Def def =
        argument
            .def()
            .orElseThrow(
                () -> reading.def().error("has no constraint for '" + argument.name() + "'"));
    return def.is("OpVariable") ? def.requiredDef("constraint") : def;
  }

  private static String summaryOf(Def.Argument argument) {
    return argument
        .def()
        .filter(def -> def.is("OpVariable"))
        .map(def -> def.string("summary"))
        .orElse("");
  }

  private String nameOf(Def.Argument argument, Class<? extends Annotation> role) {
    String name = argument.name();
    String stem = role.getSimpleName().toLowerCase(Locale.ROOT);
    for (int count = 1; name.isEmpty(); count++) {
      String candidate = count == 1 ? stem : stem + count;
      name = names.add(candidate) ? candidate : "";
    }
    return name;
  }

  private void addArgument(Def.Argument argument) {
    Def constraint = constraintOf(argument);
    if (constraint.is("TypeConstraint")) {
      addValue(argument, Operand.class);
    } else if (argument.name().isEmpty() || !groupSizes.contains(argument.name())) {
      addStored(argument, constraint);
    } else {
      layout.addAttribute(argument.name(), constraint, /* mayBeAbsent= */ false);
    }
  }

  private void addValue(Def.Argument argument, Class<? extends Annotation> role) {
    String name = nameOf(argument, role);
    Def wrapper = constraintOf(argument);
    boolean isSingle = !wrapper.is("Variadic") && !wrapper.is("Optional");
    Def constraint = isSingle ? wrapper : wrapper.requiredDef("baseType");
    Constraints.OfType type =
        reading.refusal(Part.member(name)).isPresent()
            ? new Constraints.OfType(Optional.empty(), List.of(), true, false)
            : reading.constraints().ofType(constraint);
    if (type.lossy()) {
      reading.noteUnchecked(constraint);
    }
    hidesShape |= type.hidesShape();
    String value = JavaClass.generic(Value.class, type.type().map(JavaClass::toString).orElse("?"));
    String javaType =
        isSingle
            ? value
            : JavaClass.generic(wrapper.is("Optional") ? Optional.class : List.class, value);
    Use use = Use.of(role);
    if (wrapper.is("VariadicOfVariadic")) {
      javaType = JavaClass.generic(List.class, javaType);
      use = use.withString("groupSizes", wrapper.string("segmentAttrName"));
    }
    members.add(
        accessors.member(name, use, javaType, summaryOf(argument)).with(type.annotations()));
    effects.put(name, argument.def().map(def -> def.defs("decorators")).orElse(List.of()));
  }

  private void addStored(Def.Argument argument, Def constraint) {
    String name = nameOf(argument, Attr.class);
    boolean isProperty = constraint.is("Property");
    Stored stored =
        reading.refusal(Part.member(name)).isPresent()
            ? Stored.ANYTHING
            : isProperty ? ofProperty(constraint) : storedValues.ofAttribute(constraint);
    if (stored.lossy()) {
      reading.noteUnchecked(constraint);
    }
    if (!stored.sameText()) {
      misspelled.add(name);
    }
    if (isProperty) {
      nativeProperties.add(name);
    }
    JavaValue value = stored.value();
    List<Use> annotations = new ArrayList<>(value.annotations());
    boolean isUnit = annotations.stream().anyMatch(use -> use.is(Unit.class));
    boolean optional =
        constraint.flag("isOptional")
            || constraint.chain("baseProperty").stream().anyMatch(link -> link.is("OptionalProp"));
    String fallback = isUnit || (isProperty && optional) ? "" : constraint.string("defaultValue");
    Optional<Use> given = value.defaultOf(fallback);
    given.ifPresent(use -> annotations.add(use.withIf(optional, "stored", "false")));
    if (!fallback.isEmpty() && given.isEmpty()) {
      reading.note(Note.Kind.OTHER, "The default of `" + name + "`, which is `" + fallback + "`.");
    }
    boolean mayBeAbsent =
        !isUnit
            && given.isEmpty()
            && (optional || !fallback.isEmpty() || stored.equals(Stored.ANYTHING));
    if (!isProperty) {
      layout.addAttribute(name, constraint, mayBeAbsent || isUnit || given.isPresent());
    } else if (stored.equals(Stored.ANYTHING) || (mayBeAbsent && !optional)) {
      layout.addUnknownProperty();
    }
    members.add(
        accessors
            .member(
                name,
                Use.of(Attr.class),
                mayBeAbsent ? value.optionalType() : value.javaType(),
                summaryOf(argument))
            .with(annotations));
  }

  private Stored ofProperty(Def property) {
    boolean confined =
        property.chain("baseProperty").stream().anyMatch(link -> link.is("ConfinedProp"));
    return new NativeProperties(reading.draft(), reading.dialect())
        .of(property)
        .map(value -> new Stored(value, true, confined))
        .orElse(Stored.ANYTHING);
  }

  private void addRegion(Def.Argument argument) {
    String name = nameOf(argument, Body.class);
    Def constraint = constraintOf(argument);
    RegionSize size = RegionSize.of(Predicates.of(constraint));
    if (!size.exact()) {
      reading.noteUnchecked(constraint);
    }
    Use role =
        Use.of(Body.class)
            .withIf(size.min() > 0, "minBlocks", Long.toString(size.min()))
            .withIf(size.max() < Integer.MAX_VALUE, "maxBlocks", Long.toString(size.max()));
    members.add(
        accessors.member(name, role, oneOrList(Region.class, constraint.is("VariadicRegion")), ""));
  }

  private void addSuccessor(Def.Argument argument) {
    boolean variadic = constraintOf(argument).is("VariadicSuccessor");
    members.add(
        accessors.member(
            nameOf(argument, Successor.class),
            Use.of(Successor.class),
            oneOrList(Block.class, variadic),
            ""));
  }

  private static String oneOrList(Class<?> type, boolean variadic) {
    return variadic
        ? JavaClass.generic(List.class, JavaClass.of(type))
        : JavaClass.of(type).toString();
  }
}
