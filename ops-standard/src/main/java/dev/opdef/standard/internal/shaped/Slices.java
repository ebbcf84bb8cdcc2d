package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.shaped.IndexList;
import dev.opdef.standard.shaped.Slice;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The rules that all ops with a slice of a tensor or a buffer obey. */
public final class Slices {
  private Slices() {}

  /**
   * Makes an op whose operands are {@code wholes} and then those of the slice.
   *
   * @param resultType the type of its result, unless that is inferred or there is none
   */
  public static Operation create(
      Builder builder,
      OpDefinition definition,
      Optional<Type> resultType,
      List<Value<?>> wholes,
      Slice slice) {
    OperationState state = builder.standardState(definition);
    Iterator<ValueMember> operands = definition.operands().iterator();
    wholes.forEach(whole -> state.addOperand(operands.next(), whole));
    for (IndexList list : List.of(slice.offsets(), slice.sizes(), slice.strides())) {
      ValueMember member = operands.next();
      state.addOperands(member, list.values());
      state.setAttribute("static_" + member.name(), AttributeKinds.LONGS.wrap(list.integers()));
    }
    if (resultType.isPresent()) {
      state.addResultType(resultType.get());
    } else if (!definition.results().isEmpty()) {
      state.inferResults();
    }
    return builder.create(state);
  }

  /** Returns the shape of the slice before any dimension is dropped, once its lists fit. */
  public static Shape shape(SlicingOp op, ShapedType whole, Diagnostics out) {
    Shapes.requireOneForEachDimension("offsets", op.staticOffsets(), whole, out);
    Shapes.requireOneForEachDimension("sizes", op.staticSizes(), whole, out);
    Shapes.requireOneForEachDimension("strides", op.staticStrides(), whole, out);
    Shapes.requireNonNegative("offsets", op.staticOffsets(), out);
    return Shapes.of(op.staticSizes(), out);
  }

  /** Checks that the slice lies inside {@code whole}, and that {@code part} can hold it. */
  public static void verify(SlicingOp op, ShapedType whole, ShapedType part, Diagnostics out) {
    Shape shape = shape(op, whole, out);
    out.require(
        keptDimensions(shape, part.shape()).isPresent(),
        "has a slice of the sizes [%s], but '%s' has neither that shape nor one that only leaves out sizes of 1",
        shape,
        part);
    Shapes.requireSameElementType(whole, part, out);
    for (int i = 0; i < whole.rank(); i++) {
      requireInBounds(op, whole, i, out);
    }
  }

  /** Returns the dimensions that a shape keeps of another, if it leaves out only sizes of 1. */
  public static Optional<List<Integer>> keptDimensions(Shape full, Shape reduced) {
    List<Integer> kept = new ArrayList<>();
    for (int d = 0; d < full.rank(); d++) {
      if (kept.size() < reduced.rank() && full.dim(d) == reduced.dim(kept.size())) {
        kept.add(d);
      } else if (full.dim(d) != 1) {
        return Optional.empty();
      }
    }
    return kept.size() == reduced.rank() ? Optional.of(kept) : Optional.empty();
  }

  private static void requireInBounds(
      SlicingOp op, ShapedType whole, int dimension, Diagnostics out) {
    long first = op.staticOffsets().get(dimension);
    long steps = Extents.add(op.staticSizes().get(dimension), -1);
    long last = Extents.add(first, Extents.multiply(steps, op.staticStrides().get(dimension)));
    // An unknown position is the least of all numbers.
    long furthest = Math.max(first, last);
    out.require(
        whole.shape().isDynamic(dimension) || furthest < whole.dim(dimension),
        "has a slice that is out of bounds: it reaches position %s in dimension %s of '%s'",
        furthest,
        dimension,
        whole);
  }

  /** Returns whether a slice is sure to take every element of a type, in order and in that type. */
  public static boolean isWhole(SlicingOp op, ShapedType whole, ShapedType part) {
    return whole.equals(part)
        && whole.shape().isStatic()
        && op.staticOffsets().stream().allMatch(offset -> offset == 0)
        && op.staticStrides().stream().allMatch(stride -> stride == 1);
  }
}
