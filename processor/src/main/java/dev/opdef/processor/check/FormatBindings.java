package dev.opdef.processor.check;

import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatElement.AttrDict;
import dev.opdef.processor.format.FormatElement.Clause;
import dev.opdef.processor.format.FormatElement.Custom;
import dev.opdef.processor.format.FormatElement.FunctionalType;
import dev.opdef.processor.format.FormatElement.OptionalGroup;
import dev.opdef.processor.format.FormatElement.PropDict;
import dev.opdef.processor.format.FormatElement.Ref;
import dev.opdef.processor.format.FormatElement.SharedType;
import dev.opdef.processor.format.FormatElement.TypeOf;
import dev.opdef.processor.format.FormatSource;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TypeRelations;
import dev.opdef.processor.model.TypeStep;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that a format says each thing once, and that the parser can learn all the rest. */
public final class FormatBindings {
  private final FormatSource source;
  private final List<FormatElement> elements;
  private final List<MemberModel> members;
  private final Reporter reporter;
  private final Set<String> bound = new HashSet<>();

  private FormatBindings(
      FormatSource source,
      List<FormatElement> elements,
      List<MemberModel> members,
      Reporter reporter) {
    this.source = source;
    this.elements = elements;
    this.members = members;
    this.reporter = reporter;
  }

  /** Checks the members and the groups of an op's format. */
  public static FormatBindings ofOp(
      FormatSource source,
      List<FormatElement> elements,
      List<MemberModel> members,
      Reporter reporter) {
    FormatBindings bindings = new FormatBindings(source, elements, members, reporter);
    bindings.check(true);
    return bindings;
  }

  /** Checks the format of a type or attribute, whose parser is given any {@code selfType}. */
  public static void ofParameters(
      FormatSource source,
      List<FormatElement> elements,
      List<MemberModel> parameters,
      Optional<ParameterModel> selfType,
      Reporter reporter) {
    FormatBindings bindings = new FormatBindings(source, elements, parameters, reporter);
    selfType.ifPresent(given -> bindings.bound.add("$" + given.name()));
    bindings.check(false);
  }

  private void check(boolean ofOp) {
    elements.forEach(element -> visit(element, false));
    requireAll(ofOp);
  }

  /** Returns what an element itself binds, each thing as the format would name it. */
  private static List<String> keys(FormatElement element) {
    if (element instanceof TypeOf type) {
      return type.members().stream().map(FormatBindings::typeKey).toList();
    } else if (element instanceof AttrDict) {
      return List.of("attr-dict");
    } else if (element instanceof PropDict) {
      return List.of("prop-dict");
    }
    return element.ownMembers().stream().map(member -> "$" + member.name()).toList();
  }

  private static String typeKey(MemberModel member) {
    return "type($" + member.name() + ")";
  }

  private void visit(FormatElement element, boolean optional) {
    for (String key : keys(element)) {
      if (!bound.add(key)) {
        report(
            Mistake.FORMAT_BOUND_TWICE,
            element,
            key
                + " is already in the format; a custom directive can see it again through ref(...)");
      }
    }
    if (optional) {
      requireOptional(element);
    }
    if (element instanceof Ref ref) {
      checkRef(ref);
    } else if (element instanceof OptionalGroup group) {
      checkGroup(group);
    } else if (element instanceof SharedType directive && directive.shared() instanceof Ref ref) {
      checkShared(ref);
    } else if (element instanceof Clause clause
        && clause.flatten().allMatch(each -> each.ownMembers().isEmpty())) {
      report(
          Mistake.FORMAT_GROUP,
          clause,
          "a clause needs a member, or nothing would make the printer write it");
    }
    boolean opens = element instanceof OptionalGroup || element instanceof Clause;
    element.children().forEach(child -> visit(child, optional || opens));
  }

  private void checkRef(Ref ref) {
    if (!bound.containsAll(keys(ref.target()))) {
      report(Mistake.FORMAT_CUSTOM, ref, "ref(...) takes what the format has already read");
    } else if (ref.target().ownMembers().stream().anyMatch(SuccessorModel.class::isInstance)) {
      report(Mistake.FORMAT_CUSTOM, ref, "ref(...) cannot take a successor");
    }
  }

  /** In a list of all types, the parser cannot yet tell which is a member's. */
  private void checkShared(Ref ref) {
    List<? extends MemberModel> shared = ref.target().ownMembers();
    if (FormatElement.all(elements, TypeOf.class).stream()
        .anyMatch(type -> type.every() && type.members().containsAll(shared))) {
      report(
          Mistake.FORMAT_CUSTOM,
          ref,
          "a type can be shared only if the format spells it as " + typeKey(shared.get(0)));
    }
  }

  private void requireOptional(FormatElement element) {
    if (element instanceof AttrDict || element instanceof PropDict) {
      report(
          Mistake.FORMAT_GROUP,
          element,
          keys(element).get(0)
              + " cannot be in an optional part: any op may have extra attributes");
    }
    for (MemberModel member : element.ownMembers()) {
      if (!member.mayBeAbsent()) {
        report(
            Mistake.FORMAT_GROUP,
            element,
            "the "
                + member.sort()
                + " '"
                + member.name()
                + "' is always there, so it cannot be in an optional part; move it out, or make it optional");
      }
    }
  }

  private void checkGroup(OptionalGroup group) {
    FormatElement anchor = group.anchor();
    boolean direct =
        anchor instanceof Custom
            || anchor instanceof FunctionalType
            || !anchor.ownMembers().isEmpty();
    if (!direct || anchor.flatten().allMatch(each -> each.ownMembers().isEmpty())) {
      report(
          Mistake.FORMAT_GROUP,
          anchor,
          "an anchor is a member, its type, or a directive that takes members");
    }
    FormatElement guard = group.guard();
    if (!group.then().contains(guard)) {
      report(
          Mistake.FORMAT_GROUP,
          group,
          "the first branch needs more than spacing: the parser chooses by what it starts with");
    }
    if (!(guard instanceof FormatElement.Literal
            || guard instanceof Custom
            || guard instanceof FunctionalType)
        && guard.ownMembers().isEmpty()) {
      report(
          Mistake.FORMAT_GROUP,
          guard,
          "an optional group starts with a literal, a member, a type or a custom directive");
    }
  }

  private void requireAll(boolean ofOp) {
    for (MemberModel member : members) {
      boolean inDictionary =
          member instanceof AttributeModel attribute
              && (attribute.property().isEmpty() || bound.contains("prop-dict"));
      boolean result = member instanceof ValueModel value && !value.operand();
      if (!inDictionary && !result && !bound.contains("$" + member.name())) {
        reportAtEnd(
            Mistake.FORMAT_MISSING_MEMBER,
            "the "
                + member.sort()
                + " '"
                + member.name()
                + "' is left out; add $"
                + member.name()
                + (member instanceof AttributeModel ? ", or prop-dict" : ""));
      }
    }
    if (ofOp && !bound.contains("attr-dict")) {
      reportAtEnd(
          Mistake.FORMAT_MISSING_MEMBER,
          "the format has no place for other attributes; add attr-dict");
    }
  }

  /**
   * Works out how the parser learns the types that are not spelled, and reports those it cannot.
   */
  public SyntaxModel.Formatted withTypes(TypeRelations relations, Optional<Inference> inference) {
    List<MemberModel> given =
        members.stream()
            .filter(member -> member instanceof AttributeModel || bound.contains(typeKey(member)))
            .toList();
    List<ValueModel> unspelled =
        members.stream()
            .filter(member -> member instanceof ValueModel && !given.contains(member))
            .map(ValueModel.class::cast)
            .toList();
    List<TypeStep> solved =
        relations.solve(
            given,
            FormatElement.all(elements, TypeOf.class).stream()
                .filter(TypeOf::every)
                .flatMap(type -> type.members().stream())
                .toList());
    List<ValueModel> unsolved =
        unspelled.stream()
            .filter(value -> solved.stream().noneMatch(step -> step.target().equals(value)))
            .toList();
    List<ValueModel> asDefined =
        unsolved.stream().filter(value -> value.operand() && source.typesAsDefined()).toList();
    List<ValueModel> unknown =
        unsolved.stream().filter(value -> !asDefined.contains(value)).toList();
    boolean infersResults =
        unknown.stream().anyMatch(value -> !value.operand())
            && asDefined.isEmpty()
            && given.stream()
                .noneMatch(member -> member instanceof ValueModel value && !value.operand())
            && inference.filter(rule -> !rule.takesElementType()).isPresent();
    for (ValueModel value : unknown) {
      if (value.operand() || !infersResults) {
        reportAtEnd(
            Mistake.FORMAT_UNKNOWN_TYPE,
            String.format(
                "the parser could not know the type of '%s'; add %s, or a trait such as @AllTypesMatch that gives it",
                value.name(), typeKey(value)));
      }
    }
    List<TypeStep> steps =
        Stream.concat(solved.stream(), asDefined.stream().map(TypeStep.AsDefined::new)).toList();
    return new SyntaxModel.Formatted(source, elements, steps, infersResults);
  }

  private void report(Mistake mistake, FormatElement element, String message) {
    source.report(reporter, mistake, element.offset(), message);
  }

  private void reportAtEnd(Mistake mistake, String message) {
    source.report(reporter, mistake, source.end(), message);
  }
}
