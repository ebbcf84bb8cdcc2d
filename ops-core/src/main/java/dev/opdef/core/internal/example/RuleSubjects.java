package dev.opdef.core.internal.example;

import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.rewrite.RewriteRule;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the rules and laws of a context's ops and of the installed sets, and picks those to test.
 */
public final class RuleSubjects {
  /**
   * One example of a rule, or one law.
   *
   * @param check answers as those of {@link RuleCheck} do
   */
  public record Test(String rule, ExampleText example, Supplier<Optional<String>> check) {}

  /** A rule, the set that has it or else nothing, and the ops that it is tried on. */
  private record Entry(RewriteRule rule, String set, List<OpDefinition> ops) {}

  private final Map<RewriteRule, Entry> entries = new LinkedHashMap<>();
  private final List<OpDefinition> commutative = new ArrayList<>();
  private final RuleCheck check;

  public RuleSubjects(Context context, ClassLoader loader) {
    check = new RuleCheck(context, loader);
    List<RuleSet> sets = RuleSet.installed(loader);
    for (OpDefinition op : context.ops()) {
      RewriteRule.of(op).forEach(rule -> add(rule, "", op));
      if (op.has(Commutative.class)
          && Evaluator.hasMeaning(op)
          && !op.examples().isEmpty()
          && context.op(Specimen.KEEPER).isPresent()) {
        commutative.add(op);
      }
      for (RuleSet set : sets) {
        set.rules().stream()
            .filter(rule -> rule.appliesTo(op))
            .forEach(rule -> add(rule, set.name(), op));
      }
    }
  }

  private void add(RewriteRule rule, String set, OpDefinition op) {
    entries.computeIfAbsent(rule, key -> new Entry(rule, set, new ArrayList<>())).ops().add(op);
  }

  /** Returns the names of the rules and of the sets. */
  public List<String> names() {
    return Stream.concat(
            entries.values().stream().flatMap(entry -> Stream.of(entry.rule().name(), entry.set())),
            commutative.stream().map(RuleSubjects::commutativeLaw))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** Returns the tests of the rules and sets of some names, and of all rules for some ops. */
  public List<Test> select(List<String> names, Set<String> ops) {
    Stream<Test> ofRules =
        entries.values().stream()
            .filter(
                entry ->
                    names.contains(entry.rule().name())
                        || names.contains(entry.set())
                        || entry.ops().stream().anyMatch(op -> ops.contains(op.name())))
            .flatMap(this::testsOf);
    Stream<Test> ofOrder =
        commutative.stream()
            .filter(op -> names.contains(commutativeLaw(op)) || ops.contains(op.name()))
            .map(this::testOfOrder);
    return Stream.concat(ofRules, ofOrder).toList();
  }

  private static String commutativeLaw(OpDefinition op) {
    return op.javaType().getSimpleName() + ".commutative";
  }

  private Test testOfOrder(OpDefinition op) {
    ExampleText label = ExampleText.labelled(commutativeLaw(op) + " of " + op.name(), "");
    return new Test(commutativeLaw(op), label, () -> check.checkCommutative(op, label));
  }

  private Stream<Test> testsOf(Entry entry) {
    RewriteRule rule = entry.rule();
    if (rule.isLaw()) {
      OpDefinition op = entry.ops().get(0);
      ExampleText label = ExampleText.labelled(rule.name() + " of " + op.name(), "");
      return Stream.of(new Test(rule.name(), label, () -> check.checkLaw(rule, op, label)));
    }
    List<String> texts = rule.examples().stream().map(RuleExample::before).toList();
    return IntStream.range(0, texts.size())
        .mapToObj(
            i -> {
              ExampleText example = ExampleText.of(rule.name(), texts, i);
              return new Test(
                  rule.name(),
                  example,
                  () -> check.checkRule(rule, example, rule.examples().get(i).after()));
            });
  }
}
