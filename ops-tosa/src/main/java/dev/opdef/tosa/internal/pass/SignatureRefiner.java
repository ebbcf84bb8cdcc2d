package dev.opdef.tosa.internal.pass;

import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.ReturnOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.tensor.CastOp;
import dev.opdef.tosa.tensor.TensorOps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Carries refined shapes out of functions, into their signatures and on to their callers. */
public final class SignatureRefiner {
  private SignatureRefiner() {}

  /** Refines {@code root} and all inside it. */
  public static void refine(Operation root) {
    CallGraph graph = new CallGraph(root);
    for (FuncOp function : graph.calleesFirst()) {
      ShapeRefiner.refine(function);
      if (graph.isOnlyCalled(function)) {
        refineResults(function);
      }
    }
    // For recursive calls, and ops outside functions.
    ShapeRefiner.refine(root);
  }

  private static void refineResults(FuncOp function) {
    List<Operation> exits =
        function.body().blocks().stream()
            .filter(block -> block.successors().isEmpty())
            .map(Block::lastOp)
            .flatMap(Optional::stream)
            .toList();
    if (exits.isEmpty() || !exits.stream().allMatch(ReturnOp.class::isInstance)) {
      return;
    }
    List<Type> results = new ArrayList<>(function.functionType().results());
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i) instanceof TensorType declared) {
        results.set(i, refineResult(exits, i, declared));
      }
    }
    FunctionType refined = FunctionType.of(function.argumentTypes(), results);
    function.setAttribute("function_type", TypeAttribute.of(refined));
  }

  /** Makes each return give the type that holds for all of them, and returns that. */
  private static TensorType refineResult(List<Operation> returns, int index, TensorType declared) {
    Shape shared =
        returns.stream()
            .map(each -> beforeCasts(each.operand(index)).type().shape())
            .reduce(ShapeRefiner::common)
            .orElseThrow();
    TensorType refined = declared.withShape(shared);
    if (!refined.equals(declared)) {
      returns.forEach(each -> give(each, index, refined));
    }
    return refined;
  }

  private static void give(Operation exit, int index, TensorType type) {
    Value<?> given = exit.operand(index);
    Value<TensorType> source = beforeCasts(given);
    exit.setOperand(
        index,
        source.type().equals(type)
            ? source
            : new TensorOps(Builder.before(exit)).cast(type, source).dest());
    while (!given.isUsed() && forgetfulCast(given).isPresent()) {
      CastOp unused = forgetfulCast(given).get();
      given = unused.source();
      unused.erase();
    }
  }

  private static Value<TensorType> beforeCasts(Value<?> value) {
    return forgetfulCast(value)
        .map(cast -> beforeCasts(cast.source()))
        .orElseGet(() -> value.as(TensorType.class));
  }

  /** Returns the cast that gives a value, if it only forgets sizes. */
  private static Optional<CastOp> forgetfulCast(Value<?> value) {
    return value
        .definingOp(CastOp.class)
        .filter(
            cast -> {
              Shape from = cast.source().type().shape();
              Shape to = cast.dest().type().shape();
              return !from.equals(to) && from.refine(to).equals(from);
            });
  }
}
