package dev.opdef.tosa.internal.resize;

import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncMembers;
import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.ControlFlowOp;
import dev.opdef.tosa.ReshapeOp;
import dev.opdef.tosa.ShapeOp;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.SliceOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.pass.SignatureRefiner;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out all shapes in a function anew, in the order of the text. */
final class Resizer {
  /** What a tensor's shape was, and in which parts it differs now. */
  private record Change(Shape before, List<Factor> factors) {}

  private final Map<Value<?>, Change> changes = new HashMap<>();
  private final BusyAxes busy;

  private Resizer(FuncOp function) {
    busy = new BusyAxes(function);
  }

  /** Gives the inputs of a function of one block shapes of their own rank. */
  static void resize(FuncOp function, Map<Value<TensorType>, Shape> inputs) {
    // Open sizes only need filling in. That also tells the old sizes that the types left out.
    inputs.forEach(
        (input, shape) ->
            input.setType(input.type().withShape(filled(input.type().shape(), shape))));
    updateSignature(function);
    SignatureRefiner.refine(function);

    Resizer resizer = new Resizer(function);
    inputs.forEach((input, shape) -> resizer.set(input, shape, List.of()));
    resizer.visit(function.body());
    updateSignature(function);
  }

  private static Shape filled(Shape open, Shape known) {
    if (!open.hasRank()) {
      return known;
    }
    long[] sizes = open.toArray();
    Arrays.setAll(sizes, axis -> open.isDynamic(axis) ? known.dim(axis) : open.dim(axis));
    return Shape.of(sizes);
  }

  private static void updateSignature(FuncOp function) {
    Block body = function.body().entry();
    List<Type> results = Values.typesOf(body.lastOp().orElseThrow().operands());
    FuncMembers.funcFunctionType().set(function, FunctionType.of(body.argumentTypes(), results));
  }

  private void visit(Region region) {
    region.entry().operations().forEach(this::visit);
  }

  private void visit(Operation op) {
    if (op instanceof ControlFlowOp flow) {
      for (Region graph : op.regions()) {
        pass(flow.inputList(), graph.entry().arguments());
        visit(graph);
      }
      Block last = op.regions().get(op.regions().size() - 1).entry();
      pass(last.lastOp().orElseThrow().operands(), op.results());
    } else if (op instanceof ShapeOp || op.resultCount() == 0 || !isReached(op)) {
      return;
    } else if (op instanceof ReshapeOp reshape
        && hasFixedSizes(reshape.input1(), reshape.shape(), reshape)) {
      visitReshape(reshape);
    } else {
      if (op instanceof SliceOp slice && hasFixedSizes(slice.input1(), slice.size(), slice)) {
        widen(slice);
      }
      infer(op);
    }
  }

  /** A computed shape may hold a size that has changed. */
  private boolean isReached(Operation op) {
    return op.operands().stream()
        .anyMatch(
            operand ->
                changes.containsKey(operand)
                    || (operand.type() instanceof ShapeType
                        && operand.definingOp(ConstShapeOp.class).isEmpty()));
  }

  private boolean hasFixedSizes(Value<?> input, Value<ShapeType> sizes, TensorOp op) {
    return sizes.definingOp(ConstShapeOp.class).isPresent()
        && changeOf(input).before().isStatic()
        && changeOf(input).before().elementCount() > 0
        && op.output().type().shape().isStatic();
  }

  private Change changeOf(Value<?> tensor) {
    return changes.getOrDefault(
        tensor, new Change(tensor.as(TensorType.class).type().shape(), List.of()));
  }

  private void pass(List<? extends Value<?>> from, List<Value<?>> to) {
    for (int i = 0; i < to.size(); i++) {
      if (changes.containsKey(from.get(i))) {
        set(
            to.get(i).as(TensorType.class),
            from.get(i).as(TensorType.class).type().shape(),
            from.subList(i, i + 1));
      }
    }
  }

  private void visitReshape(ReshapeOp op) {
    Change input = changeOf(op.input1());
    Shape before = op.output().type().shape();
    List<Factor> factors =
        input.factors().stream()
            .map(factor -> Reshaping.follow(factor, input.before(), op, busy))
            .toList();
    long[] sizes = before.toArray();
    for (Factor factor : factors) {
      long rest = sizes[factor.axis()] / factor.from();
      Diagnostics.of(op)
          .require(rest <= Long.MAX_VALUE / factor.to(), "would get a size of over 63 bits");
      sizes[factor.axis()] = rest * factor.to();
    }
    op.output().setType(op.output().type().withShape(Shape.of(sizes)));
    changes.put(op.output(), new Change(before, factors));
    replaceSizes(op, 1, sizes);
  }

  /** A slice that took all of a dimension still does. */
  private void widen(SliceOp op) {
    Change input = changeOf(op.input1());
    long[] sizes = ShapeValues.of(op.size(), Diagnostics.of(op));
    for (Factor factor : input.factors()) {
      if (sizes[factor.axis()] == input.before().dim(factor.axis())) {
        sizes[factor.axis()] = op.input1().type().dim(factor.axis());
      }
    }
    replaceSizes(op, 2, sizes);
  }

  private static void replaceSizes(Operation op, int operand, long[] sizes) {
    Replacements.constantOperand(
        op, operand, Replacements.shape(sizes, new TosaOps(Builder.before(op))));
  }

  private void infer(Operation op) {
    Diagnostics.of(op)
        .require(
            op instanceof TosaOp && op.definition().behavior().infersResultTypes(),
            op instanceof CallOp
                ? "cannot pass on new shapes; run --inline first"
                : "has no rule that gives its results for new shapes");
    List<Type> inferred = op.definition().inferResultTypes(op, Elements.of(op.result(0)));
    for (Value<?> result : op.results()) {
      if (inferred.get(result.index()) instanceof TensorType tensor) {
        set(result.as(TensorType.class), tensor.shape(), op.operands());
      }
    }
  }

  private void set(Value<TensorType> tensor, Shape shape, List<? extends Value<?>> sources) {
    Shape before = tensor.type().shape();
    if (shape.equals(before)) {
      return;
    }
    tensor.setType(tensor.type().withShape(shape));
    List<Factor> factors = new ArrayList<>();
    boolean isKnown = before.isStatic() && shape.isStatic();
    for (int axis = 0; isKnown && axis < shape.rank(); axis++) {
      if (before.dim(axis) != shape.dim(axis)) {
        factors.addAll(factorsOf(new Factor(axis, 1, before.dim(axis), shape.dim(axis)), sources));
      }
    }
    changes.put(tensor, new Change(isKnown ? before : Shape.UNRANKED, factors));
  }

  /** A dimension has the parts of an operand's dimension that has changed in the same way. */
  private List<Factor> factorsOf(Factor whole, List<? extends Value<?>> sources) {
    for (Value<?> source : sources) {
      Change change = changes.get(source);
      for (Factor part : change == null ? List.<Factor>of() : change.factors()) {
        if (changeOf(source).before().dim(part.axis()) == whole.from()
            && source.as(TensorType.class).type().dim(part.axis()) == whole.to()) {
          return changeOf(source).factors().stream()
              .filter(each -> each.axis() == part.axis())
              .map(each -> each.at(whole.axis(), each.outer()))
              .toList();
        }
      }
    }
    return List.of(whole);
  }
}
