package dev.opdef.core.internal.example;

import dev.opdef.core.internal.example.Inputs.Effort;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rewrite.RewriteRule;
import dev.opdef.ir.rewrite.Tolerance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tests rules and laws for truth. Each check throws a {@code DiagnosticException} if it fails, and
 * returns the reason if the rule has fired but could not be evaluated.
 */
public final class RuleCheck {
  private final Context context;
  private final Canonicalizer canonicalizer;
  private final Framer framer;

  public RuleCheck(Context context, ClassLoader loader) {
    this.context = context;
    canonicalizer = Canonicalizer.of(context, loader);
    framer = new Framer(context);
  }

  /** Tests a rule on one of its examples, and on the variants of that on which it fires too. */
  public Optional<String> checkRule(RewriteRule rule, ExampleText example, String becomes) {
    Stage stage = Stage.of(example, framer, context);
    Specimen before = Specimen.of(example, stage);
    Specimen after = before.copy();
    Optional<String> refusal = after.fire(rule, canonicalizer);
    if (refusal.isPresent()) {
      throw example.error("the rule does not fire: " + refusal.get());
    }
    Optional<String> unknown = compare(rule.tolerance(), before, after, Effort.FULL, example);
    requireStated(before, after, example.withText(becomes));
    List<OpDefinition> heirs = context.ops().stream().filter(rule::appliesTo).toList();
    for (Specimen variant : Variants.ofText(example, heirs, stage)) {
      tryOn(rule, variant, Effort.LIGHT, example);
    }
    tryOtherMembers(rule, before, example);
    return unknown;
  }

  /** Tests a law on each example of its op that it can be posed on, also with other types. */
  public Optional<String> checkLaw(RewriteRule law, OpDefinition op, ExampleText label) {
    if (op.examples().isEmpty() && !Evaluator.hasMeaning(op)) {
      return Optional.of("'" + op.name() + "' has no example and no meaning");
    }
    List<Specimen> posed = posed(law, op);
    if (posed.isEmpty()) {
      throw label.error(
          "the law fires on no example of '"
              + op.name()
              + "'; add one with types that it is meant for"
              + (context.constantOps(op.dialect()).isEmpty()
                  ? ", and name an op in @Dialect(constants = ...)"
                  : ""));
    }
    List<String> reasons = new ArrayList<>();
    boolean isEvaluated = false;
    for (Specimen each : posed) {
      Optional<String> unknown = tryOn(law, each, isEvaluated ? Effort.LIGHT : Effort.FULL, label);
      if (unknown.isEmpty() && !isEvaluated) {
        isEvaluated = true;
        tryOtherMembers(law, each, label);
      }
      unknown.ifPresent(reasons::add);
    }
    return isEvaluated ? Optional.empty() : reasons.stream().findFirst();
  }

  /**
   * Tests that an op's first two operands may change places. Unlike a law, the trait is also for
   * ops that cannot be evaluated, so only a counterexample counts.
   */
  public Optional<String> checkCommutative(OpDefinition op, ExampleText label) {
    List<Specimen> specimens = examplesOf(op);
    if (!specimens.isEmpty()) {
      specimens.addAll(Variants.ofAttributes(specimens.get(0)));
    }
    Effort effort = Effort.LIGHT;
    for (Specimen before : specimens) {
      Specimen after = before.copy();
      if (after.commute(op) && compare(Tolerance.EXACT, before, after, effort, label).isEmpty()) {
        effort = Effort.GLANCE;
      }
    }
    return Optional.empty();
  }

  /** Returns an op's examples, each followed by its variants in other types. */
  private List<Specimen> examplesOf(OpDefinition op) {
    List<Specimen> specimens = new ArrayList<>();
    for (int i = 0; i < op.examples().size(); i++) {
      ExampleText example = ExampleText.of(op.name(), op.examples(), i);
      Stage stage = Stage.of(example, framer, context);
      specimens.add(Specimen.of(example, stage));
      specimens.addAll(Variants.ofText(example, List.of(), stage));
    }
    return specimens;
  }

  private List<Specimen> posed(RewriteRule law, OpDefinition op) {
    List<Specimen> posed = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Specimen each : examplesOf(op)) {
      if (each.pose(law)
          && seen.add(each.text())
          && each.copy().fire(law, canonicalizer).isEmpty()) {
        posed.add(each.withoutUnusedInputs());
      }
    }
    return posed;
  }

  private void tryOtherMembers(RewriteRule rule, Specimen base, ExampleText example) {
    for (Specimen variant : Variants.ofAttributes(base)) {
      tryOn(rule, variant, Effort.GLANCE, example);
    }
    for (Specimen variant : OperandVariants.of(base)) {
      tryOn(rule, variant, Effort.GLANCE, example);
    }
  }

  private Optional<String> tryOn(
      RewriteRule rule, Specimen before, Effort effort, ExampleText example) {
    Specimen after = before.copy();
    Optional<String> refusal;
    try {
      refusal = after.fire(rule, canonicalizer);
    } catch (DiagnosticException crash) {
      throw example.error(
          crash.diagnostics().get(0).message() + "\nThe rule was tried on:\n" + indented(before));
    }
    return refusal.isPresent()
        ? refusal
        : compare(rule.tolerance(), before, after, effort, example);
  }

  private static Optional<String> compare(
      Tolerance tolerance, Specimen before, Specimen after, Effort effort, ExampleText example) {
    Optional<String> flaw = after.flaw().filter(any -> before.flaw().isEmpty());
    Comparison.Verdict verdict =
        flaw.isPresent()
            ? new Comparison.Changed("the rule leaves an invalid op: " + flaw.get())
            : new Comparison(before, after, tolerance).run(effort);
    if (verdict instanceof Comparison.Changed changed) {
      throw example.error(
          changed.counterexample()
              + "\nIt has rewritten:\n"
              + indented(before)
              + "\nto:\n"
              + indented(after));
    }
    return verdict instanceof Comparison.Unknown unknown
        ? Optional.of(unknown.reason())
        : Optional.empty();
  }

  private void requireStated(Specimen before, Specimen after, ExampleText becomes) {
    becomes.requireStated(
        "rule",
        after.text(),
        () -> {
          boolean agrees = after.readsLike(before.expected(becomes));
          if (agrees) {
            framer.complete(Specimen.opsOf(becomes));
          }
          return agrees;
        });
  }

  private static String indented(Specimen specimen) {
    return specimen.text().indent(2).stripTrailing();
  }
}
