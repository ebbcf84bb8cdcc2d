package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Turns the values of a constraint or trait into its record's arguments, and into words. */
final class RuleReader {
  static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?::([^{}]*))?}");

  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final ConstraintReader constraints;

  RuleReader(Mirrors mirrors, Namespaces namespaces, ConstraintReader constraints) {
    this.mirrors = mirrors;
    this.namespaces = namespaces;
    this.constraints = constraints;
  }

  TypeElement recordOf(Applied implementedBy) {
    String name = implementedBy.string("name");
    TypeElement record =
        name.isEmpty()
            ? implementedBy.typeElement("value")
            : mirrors.elements().getTypeElement(name);
    if (record == null) {
      throw new MissingTypeException(name);
    }
    return record;
  }

  /** Returns the instance of {@code record} for one use; nothing if there is a mistake. */
  Optional<Argument.NewRecord> read(
      Applied applied, TypeElement record, List<MemberModel> members) {
    if (record.getKind() != ElementKind.RECORD) {
      mirrors.error(
          Mistake.BAD_RULE,
          applied.place(),
          record.getSimpleName() + ", which implements " + applied.name() + ", must be a record");
      return Optional.empty();
    }
    int mistakes = mirrors.reporter().count();
    ClassName name = mirrors.publicName(record, applied.place());
    List<String> components = new ArrayList<>();
    List<Argument> arguments = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      String element = component.getSimpleName().toString();
      if (Families.instanceMethods(applied.type()).stream()
          .anyMatch(each -> each.getSimpleName().contentEquals(element))) {
        TypeMirror wanted = Mirrors.resolved(component.asType(), record);
        components.add(element);
        arguments.add(argument(applied, applied.value(element), wanted, members));
      } else {
        mirrors.error(
            Mistake.BAD_RULE,
            applied.place(),
            String.format(
                "%s has a component '%s', but %s has no such element%s",
                name.simpleName(),
                element,
                applied.name(),
                Reporter.advice(element, applied.values().keySet())));
      }
    }
    return mirrors.reporter().count() == mistakes
        ? Optional.of(new Argument.NewRecord(name, components, List.copyOf(arguments)))
        : Optional.empty();
  }

  private Argument argument(
      Applied applied, AnnotationValue value, TypeMirror wanted, List<MemberModel> members) {
    Optional<TypeMirror> element = Mirrors.argumentOf(wanted, List.class);
    if (element.isPresent()) {
      return new Argument.ListOf(
          Applied.elementsOf(value).stream()
              .map(each -> argument(applied, each, element.get(), members))
              .toList());
    }
    Object raw = applied.as(value, Object.class);
    Place place = applied.place(value);
    if (raw instanceof String name && mirrors.extendsClass(wanted, Ir.MEMBER)) {
      return member(name, wanted, members, place);
    }
    if (raw instanceof TypeMirror && wanted.getKind() == TypeKind.DECLARED) {
      return ofClass(applied.typeElement(value), wanted, place);
    }
    if (raw instanceof AnnotationMirror nested && wanted.getKind() == TypeKind.DECLARED) {
      TypeElement record = Mirrors.classOf(wanted).orElseThrow();
      return read(Applied.of(nested, place), record, members).orElseGet(RuleReader::invalid);
    }
    if (raw instanceof VariableElement constant
        && mirrors.types().isAssignable(constant.asType(), wanted)) {
      ClassName type = mirrors.publicName(Mirrors.classOf(constant.asType()).orElseThrow(), place);
      return new Argument.EnumConstant(type, constant.getSimpleName().toString());
    }
    if (raw.getClass().getPackageName().equals("java.lang") && fits(raw, wanted)) {
      return new Argument.Constant(raw);
    }
    mirrors.error(
        Mistake.BAD_RULE,
        place,
        "the record behind "
            + applied.name()
            + " takes a "
            + Mirrors.shown(TypeName.get(wanted))
            + ", which this value cannot become");
    return invalid();
  }

  private boolean fits(Object constant, TypeMirror wanted) {
    return mirrors.isAssignable(ClassName.get(constant.getClass()), wanted);
  }

  private static Argument.NewRecord invalid() {
    return new Argument.NewRecord(ClassName.OBJECT);
  }

  private Argument ofClass(TypeElement type, TypeMirror wanted, Place place) {
    if (Mirrors.is(wanted, Ir.VALUE_CONSTRAINT)) {
      return new Argument.OfConstraint(constraints.ofClass(type, place).model());
    }
    if (Mirrors.is(wanted, Ir.OP_REF)) {
      return namespaces.opRef(type, place);
    }
    if (Mirrors.is(wanted, ClassName.get(Class.class))) {
      return new Argument.ClassLiteral(mirrors.publicName(type, place));
    }
    ClassName name = mirrors.instantiable(type, ClassName.OBJECT, place);
    if (!mirrors.types().isAssignable(type.asType(), wanted)) {
      mirrors.unfit(
          type,
          place,
          name.simpleName() + " must implement " + Mirrors.shown(TypeName.get(wanted)));
    }
    return new Argument.NewRecord(name);
  }

  private Argument member(String name, TypeMirror wanted, List<MemberModel> members, Place place) {
    Optional<MemberModel> found =
        members.stream().filter(member -> member.name().equals(name)).findFirst();
    if (found.isEmpty()) {
      SlotFinder.reportUnknown(
          name, members.stream().map(MemberModel::name).toList(), place, mirrors);
      return invalid();
    }
    MemberModel member = found.get();
    boolean untyped =
        Mirrors.is(wanted, Ir.TYPED_MEMBER)
            && member instanceof AttributeModel attribute
            && !attribute.typed();
    if (untyped || !mirrors.isAssignable(member.runtimeType(), wanted)) {
      String needed =
          Mirrors.is(wanted, Ir.TYPED_MEMBER)
              ? "member that has a type"
              : Mirrors.shown(TypeName.get(wanted));
      mirrors.error(
          Mistake.WRONG_MEMBER_KIND,
          place,
          "the " + member.sort() + " '" + name + "' cannot stand here: this takes a " + needed);
    }
    return new Argument.OfMember(member);
  }

  /** Fills the placeholders of a description with the words for one use's values. */
  String describe(String template, Applied applied) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    applied.values().containsKey(found.group(1))
                        ? String.join(
                            found.group(2) == null ? ", " : found.group(2),
                            words(applied, found.group(1)))
                        : found.group()))
        .strip();
  }

  /** Returns the words for each value of one element. */
  List<String> words(Applied applied, String element) {
    return applied.list(element).stream().map(value -> word(applied, value)).toList();
  }

  private String word(Applied applied, AnnotationValue value) {
    Object raw = applied.as(value, Object.class);
    Place place = applied.place(value);
    if (raw instanceof VariableElement constant) {
      return EnumReader.spelling(constant);
    }
    if (raw instanceof AnnotationMirror mirror) {
      Applied nested = Applied.of(mirror, place);
      return Applied.last(nested.carried(), Constraint.class)
          .map(described -> describe(described.string("value"), nested))
          .orElseGet(
              () ->
                  nested.values().keySet().stream()
                      .flatMap(name -> words(nested, name).stream())
                      .collect(Collectors.joining(" ")));
    }
    if (!(raw instanceof TypeMirror)) {
      return raw.toString();
    }
    TypeElement type = applied.typeElement(value);
    if (mirrors.extendsClass(type.asType(), Ir.OPERATION)) {
      return namespaces.opRef(type, place).name();
    }
    return constraints.isConstraint(type, place)
        ? constraints.ofClass(type, place).description()
        : Applied.find(type, Constraint.class)
            .map(described -> described.string("value"))
            .orElse(type.getSimpleName().toString());
  }
}
