package dev.opdef.tosa.internal.pass;

import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.ReturnOp;
import dev.opdef.core.internal.call.CallGraph;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.SymbolUses;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.tensor.CastOp;
import dev.opdef.tosa.tensor.TensorOps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Carries refined shapes out of functions, into their signatures and on to their callers. */
public final class SignatureRefiner {
  private SignatureRefiner() {}

  /** Refines {@code root} and all inside it. */
  public static void refine(Operation root) {
    List<Operation> functions = new ArrayList<>(new CallGraph(root).calleesFirst());
    functions.add(root);
    Predicate<FuncOp> isFixed = usedOtherwiseThanByCalls(root);
    for (Operation each : functions) {
      if (each instanceof FuncOp function) {
        ShapeRefiner.refine(function);
        if (!isFixed.test(function)) {
          refineResults(function);
        }
      }
    }
    // For recursive calls, and ops outside functions.
    ShapeRefiner.refine(root);
  }

  /** Only the calls inside the root can follow a change of a function's type. */
  private static Predicate<FuncOp> usedOtherwiseThanByCalls(Operation root) {
    Set<Operation> calls = new HashSet<>();
    root.walk(CallOp.class, calls::add);
    Set<Operation> used = new HashSet<>();
    // A reference that cannot be followed may mean any function of its name.
    Set<String> named = new HashSet<>();
    outermost(root)
        .walk(
            op -> {
              List<SymbolRefAttribute> references = new ArrayList<>(SymbolUses.referencesOf(op));
              if (op instanceof CallOp call && calls.contains(call)) {
                references.remove(SymbolRefAttribute.of(call.callee()));
              }
              for (SymbolRefAttribute reference : references) {
                List<Operation> path = SymbolUses.pathOf(op, reference);
                used.addAll(path);
                if (path.size() <= reference.nested().size()) {
                  named.add(reference.root());
                  named.addAll(reference.nested());
                }
              }
            });
    return function -> used.contains(function) || named.contains(function.symName());
  }

  private static Operation outermost(Operation op) {
    return op.parentOp().map(SignatureRefiner::outermost).orElse(op);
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
