package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks that something can meet each member's constraint, and that its default does. */
public final class MemberRules {
  private final ClassFacts classes;
  private final Reporter reporter;

  public MemberRules(ClassFacts classes, Reporter reporter) {
    this.classes = classes;
    this.reporter = reporter;
  }

  /** Reports what is wrong with one member. */
  public void check(MemberModel member) {
    if (member instanceof ValueModel value) {
      if (Overlap.isEmpty(List.of(value.constraint().condition()), classes)) {
        impossible(!value.mayBeAbsent(), value, "no type meets all its constraints");
      }
    } else if (member instanceof AttributeModel attribute) {
      checkStored(attribute, attribute.kind(), attribute.constraint(), attribute.defaultValue());
    } else if (member instanceof ParameterModel parameter) {
      checkStored(parameter, parameter.kind(), parameter.constraint(), parameter.defaultValue());
    }
  }

  private void checkStored(
      MemberModel member,
      KindModel kind,
      ConstraintModel constraint,
      Optional<DefaultModel> given) {
    List<ConditionModel> parts = Overlap.partsOf(List.of(constraint.condition()));
    Bounds bounds = Bounds.of(parts);
    boolean alwaysChecked =
        member instanceof ParameterModel parameter
            ? !parameter.optional()
            : !member.mayBeAbsent() || given.filter(DefaultModel::stored).isPresent();
    if (!bounds.allowALength()) {
      impossible(alwaysChecked, member, "no length is within its bounds");
    } else if (Overlap.isEmpty(wholeConditions(kind, parts, bounds), classes)) {
      impossible(alwaysChecked, member, "no value of its Java type meets all its constraints");
    } else {
      Optional<String> problem = problemOfElements(kind, parts, bounds);
      boolean mayBeEmpty = bounds.allowEmpty() && mayBeAList(kind);
      problem.ifPresent(found -> impossible(alwaysChecked && !mayBeEmpty, member, found));
      given
          .filter(ignored -> problem.isEmpty())
          .ifPresent(value -> checkDefault(member, kind, constraint, value));
    }
  }

  private List<ConditionModel> wholeConditions(
      KindModel kind, List<ConditionModel> parts, Bounds bounds) {
    List<ConditionModel> all = new ArrayList<>(parts);
    all.addAll(StoredValues.impliedBy(kind, classes));
    if (kind instanceof KindModel.OfAttribute && bounds.limitNumbers()) {
      all.add(
          StoredValues.anyOf(
              IntegerAttribute.class,
              DenseArrayAttribute.class,
              DenseElementsAttribute.class,
              ArrayAttribute.class));
    }
    if (kind instanceof KindModel.OfAttribute && bounds.limitLength()) {
      all.add(
          StoredValues.anyOf(
              DenseArrayAttribute.class, ElementsAttribute.class, ArrayAttribute.class));
    }
    return all;
  }

  private static boolean mayBeAList(KindModel kind) {
    return kind instanceof KindModel.OfAttribute attribute
        ? !attribute.javaType().equals(ClassName.get(IntegerAttribute.class))
        : kind instanceof KindModel.Custom || !StoredValues.elementOf(kind).equals(kind);
  }

  /** Returns why nothing can be an element of a list, or the value of what is no list. */
  private Optional<String> problemOfElements(
      KindModel kind, List<ConditionModel> parts, Bounds bounds) {
    KindModel element = StoredValues.elementOf(kind);
    List<ConditionModel> conditions = new ArrayList<>(StoredValues.impliedBy(element, classes));
    parts.forEach(part -> conditions.add(ofElements(part)));
    List<ConditionModel> types =
        Overlap.select(conditions, ConditionModel.TypeOf.class)
            .map(ConditionModel.TypeOf::type)
            .toList();
    if (Overlap.isEmpty(types, classes)) {
      return Optional.of("no element meets all its constraints");
    }
    List<Type> integers =
        types.stream()
            .flatMap(type -> type.exactType().stream())
            .filter(ScalarTypes::isIntegral)
            .map(Text::parseType)
            .collect(Collectors.toCollection(ArrayList::new));
    if (element instanceof KindModel.TypedInteger integer && !integer.wide()) {
      integers.add(IntegerType.I32);
    }
    return !bounds.limitNumbers() || bounds.allowANumberOf(integers)
        ? Optional.empty()
        : Optional.of("no number that it can hold is within its bounds");
  }

  private static ConditionModel ofElements(ConditionModel part) {
    return part instanceof ConditionModel.Each each ? ofElements(each.element()) : part;
  }

  private void checkDefault(
      MemberModel member, KindModel kind, ConstraintModel constraint, DefaultModel given) {
    Object value = Trials.javaValue(given.value());
    if (member instanceof AttributeModel) {
      if (kind instanceof KindModel.Custom || kind instanceof KindModel.OfEnum) {
        return;
      }
      try {
        value = StoredValues.wrap(kind, value);
      } catch (IllegalArgumentException e) {
        reporter.error(
            Mistake.BAD_DEFAULT,
            member.accessor().place(),
            "the default of '" + member.name() + "' cannot be stored: " + e.getMessage());
        return;
      }
    }
    if (!Trials.mayPass(constraint.condition(), value)) {
      reporter.warning(
          Mistake.BAD_DEFAULT,
          member.accessor().place(),
          String.format(
              "the default '%s' of '%s' breaks its constraint: %s",
              given.text(), member.name(), constraint.description()));
    }
  }

  private void impossible(boolean fatal, MemberModel member, String problem) {
    reporter.report(
        fatal,
        Mistake.IMPOSSIBLE_CONSTRAINT,
        member.accessor().place(),
        String.format(
            "the %s '%s' %s: %s",
            member.sort(),
            member.name(),
            fatal ? "is never valid" : "can only be absent or empty",
            problem));
  }
}
