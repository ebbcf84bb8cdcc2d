package dev.opdef.spirv.rule;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Operation;
import dev.opdef.spirv.GraphOp;
import java.util.function.Predicate;

/**
 * The rules that say where an op may stand.
 *
 * @hidden
 */
public final class Placement {
  private Placement() {}

  /**
   * Accepts an op inside a function or a graph.
   *
   * @hidden
   */
  public record InFunctionRule() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return op.enclosing(FunctionLikeOp.class).isPresent();
    }
  }

  /**
   * Accepts an op inside a graph.
   *
   * @hidden
   */
  public record InGraphRule() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return op.enclosing(GraphOp.class).isPresent();
    }
  }

  /**
   * Accepts an op directly inside a table of symbols.
   *
   * @hidden
   */
  public record InModuleRule() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return op.parentOp().filter(parent -> parent.has(SymbolTable.class)).isPresent();
    }
  }
}
