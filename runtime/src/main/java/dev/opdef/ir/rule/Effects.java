package dev.opdef.ir.rule;

import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.definition.ValueMember;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Tells a pass what it may do with an op. Of one that declares nothing, the worst is assumed. */
public final class Effects {
  private enum Answer {
    YES,
    NO,
    AS_THE_OPS_INSIDE
  }

  private Effects() {}

  /** Returns whether running an op does nothing to memory. */
  public static boolean isMemoryEffectFree(Operation op) {
    return holds(op, each -> hasOnly(each, effect -> false));
  }

  /**
   * Returns whether an op is defined for all inputs. To move it, it must be free of effects too.
   */
  public static boolean isSpeculatable(Operation op) {
    return holds(op, Effects::mayRunEarly);
  }

  /** Returns whether an op does nothing to memory but read it, if that. */
  public static boolean onlyReads(Operation op) {
    return holds(op, each -> hasOnly(each, effect -> effect instanceof ReadsRule));
  }

  /** Returns whether a read after an op may find something else than one before it. */
  public static boolean mayWrite(Operation op) {
    return !holds(op, each -> hasOnly(each, Effects::keepsContents));
  }

  /**
   * Returns whether erasing an op changes nothing: no result is used, it is no terminator, no
   * symbol and not pinned, it holds no return, and at most it reads memory and allocates its own
   * results.
   */
  public static boolean isDead(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.result(i).isUsed()) {
        return false;
      }
    }
    return !op.has(Terminator.class)
        && !op.has(Symbol.class)
        && holds(
            op,
            each ->
                ConditionallyPinned.holdsFor(each) || each.has(Returns.class)
                    ? Answer.NO
                    : hasOnly(each, Effects::leavesNoTrace));
  }

  private static boolean keepsContents(MemoryEffect effect) {
    return effect instanceof ReadsRule || effect instanceof AllocatesRule;
  }

  private static boolean leavesNoTrace(MemoryEffect effect) {
    return effect instanceof ReadsRule
        || (effect instanceof AllocatesRule
            && !effect.value().isEmpty()
            && effect.value().stream().noneMatch(ValueMember::isOperand));
  }

  private static Answer hasOnly(Operation op, Predicate<MemoryEffect> harmless) {
    List<MemoryEffect> effects = op.definition().rules(MemoryEffect.class);
    for (int i = 0; i < effects.size(); i++) {
      if (!harmless.test(effects.get(i))
          || (op instanceof ConditionallyVolatile access && access.isVolatileAccess())) {
        return Answer.NO;
      }
    }
    if (op.has(RecursiveEffects.class)) {
      return Answer.AS_THE_OPS_INSIDE;
    }
    return !effects.isEmpty() || op.has(NoMemoryEffect.class) ? Answer.YES : Answer.NO;
  }

  private static Answer mayRunEarly(Operation op) {
    if (op instanceof ConditionallySpeculatable own) {
      return own.isSpeculatable() ? Answer.YES : Answer.NO;
    }
    if (op.has(AlwaysSpeculatable.class)) {
      return Answer.YES;
    }
    return op.has(RecursivelySpeculatable.class) ? Answer.AS_THE_OPS_INSIDE : Answer.NO;
  }

  private static boolean holds(Operation root, Function<Operation, Answer> question) {
    Answer own = question.apply(root);
    if (own != Answer.AS_THE_OPS_INSIDE) {
      return own == Answer.YES;
    }
    Function<Operation, WalkStep> step =
        op ->
            switch (question.apply(op)) {
              case YES -> WalkStep.SKIP;
              case NO -> WalkStep.STOP;
              case AS_THE_OPS_INSIDE -> WalkStep.ENTER;
            };
    return Operations.walk(root, step).isEmpty();
  }
}
