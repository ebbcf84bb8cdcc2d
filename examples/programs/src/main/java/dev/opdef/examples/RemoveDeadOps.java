package dev.opdef.examples;

import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Removes the pure ops of any dialect whose results nothing needs. */
public final class RemoveDeadOps {
  private RemoveDeadOps() {}

  public static void main(String[] arguments) throws IOException {
    ModuleOp module = Context.withInstalledDialects().parse(Path.of(arguments[0]));
    removeDead(module);
    System.out.print(module);
  }

  static void removeDead(Operation root) {
    Deque<Operation> suspects = new ArrayDeque<>();
    root.walkTrait(Pure.class, suspects::push);
    while (!suspects.isEmpty()) {
      Operation op = suspects.pop();
      if (isDead(op)) {
        op.operands().forEach(operand -> operand.definingOp().ifPresent(suspects::push));
        op.erase();
      }
    }
  }

  private static boolean isDead(Operation op) {
    return op.parentBlock().isPresent()
        && op.has(Pure.class)
        && !op.has(Terminator.class)
        && !op.has(Symbol.class)
        && op.results().stream().noneMatch(Value::isUsed);
  }
}
