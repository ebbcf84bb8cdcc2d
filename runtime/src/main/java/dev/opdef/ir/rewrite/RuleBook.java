package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Says what to try on each kind of op. It works that out once, and serves many threads. */
final class RuleBook {
  /**
   * What to do with one kind of op.
   *
   * @param isScope whether its regions are rewritten by themselves
   * @param isShared whether it is a constant that is hoisted and merged with its equals
   */
  record Plan(boolean isScope, boolean isShared, boolean folds, List<RewriteRule> rules) {}

  private static final RewriteRule CONSTANT_LAST =
      RewriteRule.forFamily("Commutative.constantLast", Operation.class)
          .build(RuleBook::moveConstantLast);

  private final Context context;
  private final boolean usesDeclarations;
  private final List<RewriteRule> ofSets = new ArrayList<>();
  private final Set<String> disabled;
  private final Map<OpDefinition, Plan> plans = new ConcurrentHashMap<>();

  /**
   * Makes a book.
   *
   * @param usesDeclarations whether ops are folded, and rewritten by their own rules and laws
   */
  RuleBook(Context context, boolean usesDeclarations, List<RuleSet> sets, Set<String> disabled) {
    this.context = context;
    this.usesDeclarations = usesDeclarations;
    this.disabled = disabled;
    for (RuleSet set : sets) {
      ofSets.addAll(set.rules());
    }
  }

  Context context() {
    return context;
  }

  Plan planFor(OpDefinition op) {
    Plan plan = plans.get(op);
    if (plan == null) {
      plan = newPlan(op);
      plans.put(op, plan);
    }
    return plan;
  }

  private Plan newPlan(OpDefinition op) {
    List<RewriteRule> rules = new ArrayList<>();
    if (usesDeclarations) {
      if (op.has(Commutative.class)) {
        rules.add(CONSTANT_LAST);
      }
      rules.addAll(RewriteRule.of(op));
    }
    rules.addAll(ofSets);
    rules.removeIf(rule -> !rule.appliesTo(op) || disabled.contains(rule.name()));
    return new Plan(
        op.has(IsolatedFromAbove.class),
        usesDeclarations && op.has(ConstantLike.class),
        usesDeclarations && Folder.canFold(op) && !context.constantOps(op.dialect()).isEmpty(),
        List.copyOf(rules));
  }

  private static void moveConstantLast(Operation op, Match match) {
    if (op.operandCount() >= 2
        && Constants.isConstant(op.operand(0))
        && !Constants.isConstant(op.operand(1))
        && Choices.canCommute(op)
        && isValidCommuted((AbstractOperation) op)) {
      Value<?> constant = op.operand(0);
      op.setOperand(0, op.operand(1));
      op.setOperand(1, constant);
      match.editedInPlace();
    }
  }

  /** A verifier may ask more of one operand than of the other. */
  private static boolean isValidCommuted(AbstractOperation op) {
    op.commuteOperands();
    try {
      Verifier.verifyNew(op);
      return true;
    } catch (DiagnosticException lopsided) {
      return false;
    } finally {
      op.commuteOperands();
    }
  }
}
