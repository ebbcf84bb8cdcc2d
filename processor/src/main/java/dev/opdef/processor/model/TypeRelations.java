package dev.opdef.processor.model;

import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.RangedTypesMatchWith;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.TypesMatchWith;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What an op's traits say about equal and derived types. The parser, the builder and the format
 * check all ask here, and the verifier runs the same traits.
 */
public final class TypeRelations {
  private final List<MemberModel> members;
  private final List<List<MemberModel>> equalities = new ArrayList<>();
  private final List<TypeStep.Derived> derivations = new ArrayList<>();
  private final List<TypeStep.Ranged> ranges = new ArrayList<>();

  public TypeRelations(List<MemberModel> members, List<TraitModel> traits) {
    this.members = members;
    for (TraitModel trait : traits) {
      if (trait.is(AllTypesMatch.class)
          && trait.argument("value") instanceof Argument.ListOf list) {
        equalities.add(list.elements().stream().map(TypeRelations::member).toList());
      } else if (trait.is(SameOperandsAndResultType.class)) {
        equalities.add(List.copyOf(values(value -> true)));
      } else if (trait.is(SameTypeOperands.class)) {
        equalities.add(List.copyOf(values(ValueModel::operand)));
      } else if (trait.is(TypesMatchWith.class)
          && member(trait.argument("to")) instanceof ValueModel target
          && trait.argument("by") instanceof Argument.NewRecord rule) {
        derivations.add(new TypeStep.Derived(target, member(trait.argument("from")), rule.type()));
      } else if (trait.is(RangedTypesMatchWith.class)
          && member(trait.argument("to")) instanceof ValueModel target
          && trait.argument("by") instanceof Argument.NewRecord rule) {
        ranges.add(new TypeStep.Ranged(target, member(trait.argument("from")), rule.type()));
      }
    }
  }

  private static MemberModel member(Argument argument) {
    return ((Argument.OfMember) argument).member();
  }

  private List<ValueModel> values(Predicate<ValueModel> wanted) {
    return members.stream()
        .filter(ValueModel.class::isInstance)
        .map(ValueModel.class::cast)
        .filter(wanted)
        .toList();
  }

  /**
   * Returns steps to all the types that follow from those {@code given}, in order.
   *
   * @param runTogether those of them whose types are spelled in one list with others
   */
  public List<TypeStep> solve(
      Collection<? extends MemberModel> given, Collection<? extends MemberModel> runTogether) {
    List<MemberModel> known = new ArrayList<>(given);
    List<TypeStep> steps = new ArrayList<>();
    int before = -1;
    while (steps.size() > before) {
      before = steps.size();
      for (ValueModel target : values(value -> !known.contains(value))) {
        Optional<TypeStep> step =
            stepTo(target, known).or(() -> stepToList(target, known, runTogether));
        if (step.isPresent()) {
          steps.add(step.get());
          known.add(target);
        }
      }
    }
    return steps;
  }

  /** Returns how the result types follow from the operands and attributes, if they all do. */
  public Optional<Inference> inference() {
    List<MemberModel> inputs = new ArrayList<>(values(ValueModel::operand));
    members.stream().filter(AttributeModel.class::isInstance).forEach(inputs::add);
    List<TypeStep> steps = solve(inputs, List.of());
    int results = values(value -> !value.operand()).size();
    // A flat list of types would not say where one variadic result ends and the next starts.
    boolean hasOneLayout = steps.stream().filter(TypeStep::givesList).count() <= 1;
    return results > 0 && steps.size() == results && hasOneLayout
        ? Optional.of(new Inference.ByTraits(steps))
        : Optional.empty();
  }

  private Optional<TypeStep> stepToList(
      ValueModel target, List<MemberModel> known, Collection<? extends MemberModel> runTogether) {
    if (target.arity() != Arity.VARIADIC) {
      return Optional.empty();
    }
    for (TypeStep.Ranged range : ranges) {
      if (range.target().equals(target)
          && known.contains(range.source())
          && !range.source().mayBeAbsent()) {
        return Optional.of(range);
      }
    }
    for (TypeStep.Derived step : derivations) {
      if (step.target().equals(target)
          && step.source() instanceof ValueModel source
          && source.arity() == Arity.VARIADIC
          && known.contains(source)
          && !runTogether.contains(source)) {
        return Optional.of(new TypeStep.OneByOne(target, source, step.rule()));
      }
    }
    return Optional.empty();
  }

  private Optional<TypeStep> stepTo(ValueModel target, List<MemberModel> known) {
    if (!target.operand() && target.mayBeAbsent()) {
      // One type does not tell how many results there are.
      return Optional.empty();
    }
    Predicate<MemberModel> usable = source -> known.contains(source) && !source.mayBeAbsent();
    Stream<TypeStep> exact =
        target.constraint().condition().isOneType()
            ? Stream.of(new TypeStep.Exact(target))
            : Stream.empty();
    Stream<TypeStep> same =
        equalities.stream()
            .filter(group -> group.contains(target))
            .flatMap(List::stream)
            .filter(usable)
            .map(source -> new TypeStep.Same(target, source));
    Stream<TypeStep.Derived> derived =
        derivations.stream()
            .filter(step -> step.target().equals(target) && usable.test(step.source()));
    return Stream.concat(Stream.concat(exact, same), derived).findFirst();
  }
}
