package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllRanksMatch;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Broadcasts;
import dev.opdef.dsl.trait.RangedTypesMatchWith;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.dsl.trait.SameOperandsShape;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.TypeImplies;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.rule.ElementTypeOrSelf;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConditionModel.AllOf;
import dev.opdef.processor.model.ConditionModel.AnyOf;
import dev.opdef.processor.model.ConditionModel.Shaped;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Checks that the members whose types a trait relates can be so related, given their constraints.
 */
record AgreementRules(OpModel op, TraitReports reports, ClassFacts classes) {
  /** What types must have in common. */
  private enum Respect {
    TYPE("type"),
    /** Equal types, or shaped ones that differ only in what is unknown. */
    COMPATIBLE_TYPE("type"),
    ELEMENT_TYPE("element type"),
    RANK("rank");

    private final String noun;

    Respect(String noun) {
      this.noun = noun;
    }
  }

  private static final ConditionModel SCALAR =
      StoredValues.anyOf(IntegerType.class, FloatType.class, IndexType.class);

  void check() {
    List<MemberModel> operands = List.copyOf(op.operands());
    List<MemberModel> values = List.copyOf(op.members(ValueModel.class));
    check(Respect.TYPE, List.of(AllTypesMatch.class), AgreementRules::named);
    check(Respect.TYPE, List.of(SameTypeOperands.class), trait -> operands);
    check(Respect.COMPATIBLE_TYPE, List.of(SameOperandsAndResultType.class), trait -> values);
    check(Respect.ELEMENT_TYPE, List.of(AllElementTypesMatch.class), AgreementRules::named);
    check(Respect.ELEMENT_TYPE, List.of(SameOperandsElementType.class), trait -> operands);
    check(Respect.ELEMENT_TYPE, List.of(SameOperandsAndResultElementType.class), trait -> values);
    check(Respect.RANK, List.of(AllRanksMatch.class, AllShapesMatch.class), AgreementRules::named);
    check(Respect.RANK, List.of(SameOperandsShape.class), trait -> operands);
    check(
        Respect.RANK,
        List.of(SameOperandsAndResultRank.class, SameOperandsAndResultShape.class),
        trait -> values);
    check(Respect.RANK, List.of(Broadcasts.class), trait -> TraitReports.members(trait, "inputs"));
    reports.uses(TypesMatchWith.class).forEach(this::checkDerived);
    reports.uses(RangedTypesMatchWith.class).forEach(this::checkRanged);
    reports.uses(TypeImplies.class).forEach(this::checkImplied);
  }

  private static List<MemberModel> named(TraitModel trait) {
    return TraitReports.members(trait, "value");
  }

  private void check(
      Respect respect,
      List<Class<? extends Annotation>> traits,
      Function<TraitModel, List<MemberModel>> related) {
    for (TraitModel trait : reports.uses(traits)) {
      List<MemberModel> members = related.apply(trait);
      if (!disagree(respect, members)) {
        continue;
      }
      List<MemberModel> required =
          members.stream().filter(member -> !member.mayBeAbsent()).toList();
      boolean fatal = disagree(respect, required);
      String names =
          (fatal ? required : members)
              .stream().map(member -> "'" + member.name() + "'").collect(Collectors.joining(", "));
      reports.conflict(
          fatal,
          trait,
          "cannot hold: the constraints of " + names + " have no " + respect.noun + " in common");
    }
  }

  private boolean disagree(Respect respect, List<MemberModel> members) {
    List<ConditionModel> types = members.stream().map(this::typeOf).distinct().toList();
    return types.size() > 1 && disagreeIn(respect, types);
  }

  private boolean disagreeIn(Respect respect, List<ConditionModel> types) {
    return switch (respect) {
      case TYPE -> Overlap.isEmpty(types, classes);
      case COMPATIBLE_TYPE ->
          disagreeIn(Respect.TYPE, types)
              && (types.stream()
                      .anyMatch(type -> exclude(type, StoredValues.anyOf(ShapedType.class)))
                  || disagreeIn(Respect.ELEMENT_TYPE, types)
                  || disagreeIn(Respect.RANK, types));
      case ELEMENT_TYPE -> Overlap.isEmpty(types.stream().map(this::elementOf).toList(), classes);
      case RANK -> Overlap.isEmpty(types.stream().map(AgreementRules::ranksOf).toList(), classes);
    };
  }

  private void checkDerived(TraitModel trait) {
    MemberModel from = TraitReports.members(trait, "from").get(0);
    MemberModel to = TraitReports.members(trait, "to").get(0);
    ClassName by = ((Argument.NewRecord) trait.argument("by")).type();
    boolean impossible =
        by.equals(ClassName.get(BoolOfSameShape.class))
            ? exclude(elementOf(typeOf(to)), new ConditionModel.Exactly("i1"))
            : (by.equals(ClassName.get(ElementTypeOf.class))
                    || by.equals(ClassName.get(ElementTypeOrSelf.class)))
                && exclude(typeOf(to), elementOf(typeOf(from)));
    if (impossible) {
      reports.conflict(
          !from.mayBeAbsent() && !to.mayBeAbsent(),
          trait,
          String.format(
              "cannot hold: '%s' refuses all that %s makes of '%s'",
              to.name(), by.simpleName(), from.name()));
    }
  }

  private void checkRanged(TraitModel trait) {
    if (TraitReports.members(trait, "from").get(0) instanceof ValueModel from
        && from.arity() == Arity.VARIADIC) {
      reports.conflict(
          true,
          trait,
          "takes one type, but '" + from.name() + "' is variadic; use @TypesMatchWith");
    }
    if (TraitReports.members(trait, "to").get(0) instanceof ValueModel to
        && to.arity() != Arity.VARIADIC) {
      reports.conflict(
          true,
          trait,
          "gives a list of types, but '" + to.name() + "' is not variadic; use @TypesMatchWith");
    }
  }

  private void checkImplied(TraitModel trait) {
    MemberModel then = TraitReports.members(trait, "then").get(0);
    List<ConditionModel> allowed =
        TraitReports.listed(trait, "mustBe", Argument.OfConstraint.class).stream()
            .map(option -> option.constraint().condition())
            .toList();
    if (exclude(elementOf(typeOf(then)), new AnyOf(allowed))) {
      reports.conflict(false, trait, "asks for element types that '" + then.name() + "' never has");
    }
  }

  private boolean exclude(ConditionModel one, ConditionModel other) {
    return Overlap.isEmpty(List.of(one, other), classes);
  }

  /** Returns what is known of the type that a member has or holds. */
  private ConditionModel typeOf(MemberModel member) {
    if (!(member instanceof AttributeModel attribute)) {
      return ((ValueModel) member).constraint().condition();
    }
    List<ConditionModel> known = new ArrayList<>(StoredValues.impliedBy(attribute.kind(), classes));
    known.add(attribute.constraint().condition());
    return ConditionModel.allOf(
        Overlap.select(Overlap.partsOf(known), ConditionModel.TypeOf.class)
            .map(ConditionModel.TypeOf::type)
            .toList());
  }

  /** Returns what is known of the element type of a shaped type, or of any other type itself. */
  private ConditionModel elementOf(ConditionModel type) {
    return mapped(
        type,
        leaf -> {
          if (leaf instanceof Shaped shaped) {
            return shaped.element();
          }
          return exclude(leaf, new ConditionModel.Not(SCALAR)) ? leaf : ConditionModel.anything();
        });
  }

  private static ConditionModel ranksOf(ConditionModel type) {
    return mapped(
        type,
        leaf ->
            leaf instanceof Shaped shaped
                ? new Shaped(Ir.SHAPED_TYPE, ConditionModel.anything(), shaped.ranks())
                : ConditionModel.anything());
  }

  private static ConditionModel mapped(
      ConditionModel condition, UnaryOperator<ConditionModel> ofLeaf) {
    if (condition instanceof AllOf all) {
      return ConditionModel.allOf(all.parts().stream().map(part -> mapped(part, ofLeaf)).toList());
    } else if (condition instanceof AnyOf any) {
      return ConditionModel.anyOf(
          any.options().stream().map(option -> mapped(option, ofLeaf)).toList());
    }
    return ofLeaf.apply(condition);
  }
}
