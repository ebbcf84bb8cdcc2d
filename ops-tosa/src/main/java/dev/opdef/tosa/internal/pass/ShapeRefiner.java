package dev.opdef.tosa.internal.pass;

import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.IfOp;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.WhileOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.tensor.TensorOps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each tosa result all that its op's shape rule knows, in the order of the text. */
public final class ShapeRefiner {
  private record Change(Value<TensorType> value, TensorType before) {}

  /** The changes so far, so that a guess about a loop can be taken back. */
  private final List<Change> changes = new ArrayList<>();

  private ShapeRefiner() {}

  /** Refines {@code root} and all inside it. */
  public static void refine(Operation root) {
    ShapeRefiner refiner = new ShapeRefiner();
    refiner.visit(root);
    refiner.changes.forEach(ShapeRefiner::castForOtherDialects);
  }

  private void visit(Operation op) {
    if (op instanceof WhileOp loop) {
      visitLoop(loop);
    } else if (op instanceof IfOp choice) {
      List<Shape> inputs = shapesOf(choice.inputList());
      narrowAll(
          choice.results(),
          common(enter(choice.thenGraph(), inputs), enter(choice.elseGraph(), inputs)));
    } else if (op instanceof TosaOp tosa) {
      visitPlain(tosa);
    } else if (op instanceof CallOp call) {
      visitCall(call);
    } else {
      op.regions().forEach(this::visitOps);
    }
  }

  private void visitOps(Region region) {
    for (Block block : region.blocks()) {
      block.forEach(this::visit);
    }
  }

  /** Catches up with a callee whose signature has been refined. */
  private void visitCall(CallOp call) {
    List<Type> promised =
        Symbols.live().lookup(call, call.callee()).orElse(null) instanceof FuncOp callee
            ? callee.functionType().results()
            : List.of();
    for (int i = 0; i < promised.size(); i++) {
      if (promised.get(i) instanceof TensorType tensor) {
        narrow(call.result(i), tensor.shape());
      }
    }
  }

  private void visitPlain(TosaOp op) {
    if (!op.regions().isEmpty()) {
      op.walk(CallOp.class, this::visitCall);
    }
    if (op.resultCount() == 0 || !op.definition().behavior().infersResultTypes()) {
      return;
    }
    try {
      List<Type> inferred = op.definition().inferResultTypes(op, Elements.of(op.result(0)));
      for (int i = 0; i < inferred.size() && op.hasCertainShape(); i++) {
        if (inferred.get(i) instanceof TensorType tensor) {
          narrow(op.result(i), tensor.shape());
        }
      }
    } catch (DiagnosticException contradiction) {
      // The op keeps its types, and the verifier says what is wrong with it.
    }
  }

  /**
   * Assumes that the loop keeps its inputs' sizes, and gives up each size that the body changes.
   */
  private void visitLoop(WhileOp loop) {
    List<Shape> carried = shapesOf(loop.inputList());
    while (true) {
      int mark = changes.size();
      List<Shape> kept = common(carried, enter(loop.bodyGraph(), carried));
      if (kept.equals(carried)) {
        break;
      }
      undoTo(mark);
      carried = kept;
    }
    enter(loop.condGraph(), carried);
    narrowAll(loop.results(), carried);
  }

  /** Refines a graph for some inputs, and returns the shapes that it yields. */
  private List<Shape> enter(Region graph, List<Shape> inputs) {
    narrowAll(graph.entry().arguments(), inputs);
    visitOps(graph);
    return shapesOf(graph.entry().lastOp().orElseThrow().operands());
  }

  private void narrowAll(List<Value<?>> values, List<Shape> shapes) {
    for (int i = 0; i < values.size(); i++) {
      narrow(values.get(i), shapes.get(i));
    }
  }

  private void narrow(Value<?> value, Shape known) {
    Value<TensorType> tensor = value.as(TensorType.class);
    TensorType before = tensor.type();
    Shape shape =
        before.shape().isCompatibleWith(known) ? before.shape().refine(known) : before.shape();
    if (!shape.equals(before.shape())) {
      changes.add(new Change(tensor, before));
      tensor.setType(before.withShape(shape));
    }
  }

  private void undoTo(int mark) {
    while (changes.size() > mark) {
      Change last = changes.remove(changes.size() - 1);
      last.value.setType(last.before);
    }
  }

  private static List<Shape> shapesOf(List<? extends Value<?>> values) {
    return values.stream().map(value -> value.as(TensorType.class).type().shape()).toList();
  }

  private static List<Shape> common(List<Shape> left, List<Shape> right) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> common(left.get(i), right.get(i)))
        .toList();
  }

  /** Returns what holds for a tensor that has either shape. */
  static Shape common(Shape left, Shape right) {
    if (!left.hasRank() || !right.hasRank() || left.rank() != right.rank()) {
      return Shape.UNRANKED;
    }
    long[] sizes = new long[left.rank()];
    Arrays.setAll(sizes, i -> left.dim(i) == right.dim(i) ? left.dim(i) : Shape.DYNAMIC);
    return Shape.of(sizes);
  }

  private static void castForOtherDialects(Change change) {
    Value<TensorType> value = change.value;
    List<Use> foreign =
        value.uses().stream().filter(use -> !(use.user() instanceof TosaOp)).toList();
    if (!foreign.isEmpty()) {
      Builder place =
          value
              .definingOp()
              .map(Builder::after)
              .orElseGet(() -> Builder.atStartOf(value.parentBlock().orElseThrow()));
      Value<TensorType> cast = new TensorOps(place).cast(change.before, value).dest();
      foreign.forEach(use -> use.set(cast));
    }
  }
}
