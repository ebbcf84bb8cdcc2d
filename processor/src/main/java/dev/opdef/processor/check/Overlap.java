package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.rule.ElementCountRule;
import dev.opdef.ir.rule.IntegerOfRule;
import dev.opdef.ir.text.Text;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConditionModel.AllOf;
import dev.opdef.processor.model.ConditionModel.AnyOf;
import dev.opdef.processor.model.ConditionModel.Exactly;
import dev.opdef.processor.model.ConditionModel.InstanceOf;
import dev.opdef.processor.model.ConditionModel.Not;
import dev.opdef.processor.model.ConditionModel.Satisfies;
import dev.opdef.processor.model.ConditionModel.Shaped;
import dev.opdef.processor.model.ConditionModel.TypeOf;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether anything can meet several conditions at once. In doubt, something can. */
final class Overlap {
  /** The choices of several {@code @AnyOf} multiply, so the search gives up after so many. */
  private static final int MAX_STEPS = 10_000;

  private final ClassFacts classes;
  private int steps;

  private Overlap(ClassFacts classes) {
    this.classes = classes;
  }

  /** Returns whether it is certain that nothing meets all the conditions. */
  static boolean isEmpty(List<ConditionModel> conditions, ClassFacts classes) {
    return new Overlap(classes).isEmpty(conditions);
  }

  /** Returns conditions that all hold just if the given ones do, and none of which is a group. */
  static List<ConditionModel> partsOf(List<ConditionModel> conditions) {
    List<ConditionModel> parts = new ArrayList<>();
    for (ConditionModel condition : conditions) {
      if (condition instanceof AllOf all) {
        parts.addAll(partsOf(all.parts()));
      } else if (condition instanceof Not not && not.refused() instanceof AnyOf any) {
        parts.addAll(partsOf(any.options().stream().<ConditionModel>map(Not::new).toList()));
      } else {
        parts.add(condition);
      }
    }
    return parts.stream().distinct().toList();
  }

  static <C extends ConditionModel> Stream<C> select(List<ConditionModel> parts, Class<C> kind) {
    return parts.stream().filter(kind::isInstance).map(kind::cast);
  }

  private boolean isEmpty(List<ConditionModel> conditions) {
    if (++steps > MAX_STEPS) {
      return false;
    }
    List<ConditionModel> parts = partsOf(conditions);
    Optional<Exactly> exact = select(parts, Exactly.class).findFirst();
    if (exact.isPresent()) {
      return parts.size() > 1
          && !Trials.mayPass(new AllOf(parts), Text.parseType(exact.get().type()));
    }
    return contradict(parts)
        || select(parts, AnyOf.class)
            .findFirst()
            .filter(choice -> noOptionFits(choice, parts))
            .isPresent();
  }

  private boolean noOptionFits(AnyOf choice, List<ConditionModel> parts) {
    return choice.options().stream()
        .allMatch(
            option ->
                isEmpty(parts.stream().map(part -> part.equals(choice) ? option : part).toList()));
  }

  private boolean contradict(List<ConditionModel> parts) {
    List<ClassName> required =
        parts.stream().flatMap(part -> classOf(part).stream()).distinct().toList();
    List<ConditionModel> elements = select(parts, Shaped.class).map(Shaped::element).toList();
    List<ConditionModel> types = select(parts, TypeOf.class).map(TypeOf::type).toList();
    return required.stream()
            .anyMatch(
                one ->
                    required.stream()
                        .anyMatch(other -> !one.equals(other) && classes.areDisjoint(one, other)))
        || select(parts, Not.class).anyMatch(not -> implies(parts, required, not.refused()))
        || noneInAll(
            select(parts, Shaped.class).map(Shaped::ranks).filter(ranks -> !ranks.isEmpty()))
        || noneInAll(allowedBy(parts, IntegerOfRule.class))
        || noneInAll(allowedBy(parts, ElementCountRule.class))
        || (!elements.isEmpty() && isEmpty(elements))
        || (!types.isEmpty() && isEmpty(types));
  }

  private static Optional<ClassName> classOf(ConditionModel part) {
    if (part instanceof InstanceOf instance) {
      return Optional.of(instance.javaType());
    } else if (part instanceof Shaped shaped) {
      return Optional.of(shaped.javaType());
    }
    return part instanceof Satisfies test ? Optional.of(test.subject()) : Optional.empty();
  }

  private boolean implies(
      List<ConditionModel> parts, List<ClassName> required, ConditionModel implied) {
    return partsOf(List.of(implied)).stream()
        .allMatch(
            part ->
                parts.contains(part)
                    || (part instanceof InstanceOf instance
                        && required.stream()
                            .anyMatch(each -> classes.extendsClass(each, instance.javaType()))));
  }

  private static Stream<List<?>> allowedBy(
      List<ConditionModel> parts, Class<? extends Record> rule) {
    return parts.stream()
        .flatMap(part -> Trials.argumentOf(part, rule).stream())
        .map(numbers -> (List<?>) Trials.javaValue(numbers));
  }

  /** Returns whether there are lists of allowed ranks or sizes, and no such number is in each. */
  private static boolean noneInAll(Stream<? extends List<?>> allowed) {
    List<? extends List<?>> lists = allowed.toList();
    return !lists.isEmpty()
        && lists.get(0).stream()
            .filter(number -> ((Number) number).longValue() >= 0)
            .noneMatch(number -> lists.stream().allMatch(list -> list.contains(number)));
  }
}
