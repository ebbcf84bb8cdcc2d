package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a pattern can be laid over an op. A matcher is straight-line code: it is run
 * once for each way, and takes the choices that it comes to from here.
 */
final class Choices {
  private static final class Choice {
    /** The values to pick from; none if the choice is between two orders of operands. */
    final List<? extends Value<?>> values;

    final @Nullable AbstractOperation commutative;
    int taken;

    Choice(List<? extends Value<?>> values, @Nullable AbstractOperation commutative) {
      this.values = values;
      this.commutative = commutative;
    }

    boolean isLast() {
      return taken + 1 >= (commutative == null ? values.size() : 2);
    }
  }

  private final List<Choice> made = new ArrayList<>();
  private int reached;

  /** Goes back to the first way. */
  void reset() {
    made.clear();
  }

  /** Goes on to the next way, and returns whether there is one. */
  boolean next() {
    for (int last = made.size() - 1; last >= 0; last--) {
      if (!made.get(last).isLast()) {
        made.get(last).taken++;
        return true;
      }
      made.remove(last);
    }
    return false;
  }

  /** The operands are really exchanged, so that the rule's accessors agree with its pattern. */
  void eitherWay(AbstractOperation op) {
    if (!canCommute(op)) {
      return;
    }
    for (int i = 0; i < reached; i++) {
      if (made.get(i).commutative == op) {
        return;
      }
    }
    if (reached == made.size()) {
      made.add(new Choice(List.of(), op));
    }
    if (made.get(reached++).taken == 1) {
      op.commuteOperands();
    }
  }

  /** A typed accessor would throw if its operand became one of another class of type. */
  static boolean canCommute(Operation op) {
    return op.operandCount() >= 2
        && op.operand(0) != op.operand(1)
        && op.has(Commutative.class)
        && op.operand(0).type().getClass() == op.operand(1).type().getClass();
  }

  @Nullable Value<?> anyOf(Supplier<? extends List<? extends Value<?>>> values) {
    if (reached == made.size()) {
      made.add(new Choice(values.get(), null));
    }
    Choice choice = made.get(reached++);
    return choice.values.isEmpty() ? null : choice.values.get(choice.taken);
  }

  /** Puts the operands that one run of the matcher has exchanged back in their order. */
  void restore() {
    for (int i = 0; i < reached; i++) {
      AbstractOperation op = made.get(i).commutative;
      if (op != null
          && made.get(i).taken == 1
          && !Operations.isErased(op)
          && op.operandCount() >= 2) {
        op.commuteOperands();
      }
    }
    reached = 0;
  }
}
