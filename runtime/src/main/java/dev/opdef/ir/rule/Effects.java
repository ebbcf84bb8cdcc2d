package dev.opdef.ir.rule;

import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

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
    return holds(op, Effects::leavesMemoryAlone);
  }

  /**
   * Returns whether an op is defined for all inputs. To move it, it must be free of effects too.
   */
  public static boolean isSpeculatable(Operation op) {
    return holds(op, Effects::mayRunEarly);
  }

  private static Answer leavesMemoryAlone(Operation op) {
    if (!op.definition().rules(MemoryEffect.class).isEmpty()) {
      return Answer.NO;
    }
    if (op.has(RecursiveEffects.class)) {
      return Answer.AS_THE_OPS_INSIDE;
    }
    return op.has(NoMemoryEffect.class) ? Answer.YES : Answer.NO;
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

  /** It does not recurse, so no depth overflows the stack. */
  private static boolean holds(Operation root, Function<Operation, Answer> question) {
    Deque<Operation> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      Operation op = open.pop();
      Answer answer = question.apply(op);
      if (answer == Answer.NO) {
        return false;
      }
      if (answer == Answer.AS_THE_OPS_INSIDE) {
        for (Region region : op.regions()) {
          region.blocks().forEach(block -> block.forEach(open::push));
        }
      }
    }
    return true;
  }
}
