package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.rule.ReplacesRule;
import dev.opdef.ir.spi.RetiredForm;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words what to do about a spelling that a retired form or a {@code @Replaces} names. */
public final class Advice {
  private Advice() {}

  /** Returns what follows "is" in the parser's refusal, if one of the ops knows the spelling. */
  public static Optional<String> on(List<OpDefinition> ops, Predicate<ReplacesRule> names) {
    boolean upgradable = ops.stream().flatMap(Advice::ofForms).anyMatch(names);
    return byHand(ops, names).map(text -> upgradable ? text + "; or run 'opdef upgrade'" : text);
  }

  /** Returns the same for one who has run the upgrade. */
  static Optional<String> byHand(List<OpDefinition> ops, Predicate<ReplacesRule> names) {
    String todays =
        ops.stream()
            .flatMap(op -> Stream.concat(ofForms(op), op.rules(ReplacesRule.class).stream()))
            .filter(names)
            .map(ReplacesRule::with)
            .distinct()
            .collect(Collectors.joining(", or "));
    return todays.isEmpty()
        ? Optional.empty()
        : Optional.of("from an earlier version; use " + todays);
  }

  private static Stream<ReplacesRule> ofForms(OpDefinition op) {
    return op.behavior().retiredForms().stream().map(RetiredForm::asRule);
  }
}
