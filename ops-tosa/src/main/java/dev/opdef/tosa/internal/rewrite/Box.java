package dev.opdef.tosa.internal.rewrite;

import dev.opdef.ir.Value;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ConcatOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of a tensor that a slice takes. A size may be left open. */
public final class Box {
  /** One of the tensors of a join, and where a box begins in it. */
  @SuppressWarnings("ArrayRecordComponent") // It is only passed on.
  public record Part(Value<TensorType> input, long[] start) {}

  /** A box, and the padding that goes around it. */
  @SuppressWarnings("ArrayRecordComponent") // It is only passed on.
  public record Padded(Box box, long[] padding) {}

  private final long[] start;
  private final long[] size;

  /** Takes the operands of a slice. */
  public Box(long[] start, long[] size) {
    this.start = start;
    this.size = size;
  }

  /** Builds the slice that takes this box. */
  public Value<TensorType> cut(Value<TensorType> input, TosaOps tosa) {
    return tosa.slice(input, Replacements.shape(start, tosa), Replacements.shape(size, tosa))
        .output();
  }

  /** Returns whether this is sure to be all of a tensor. */
  public boolean covers(Shape whole) {
    return IntStream.range(0, size.length)
        .allMatch(
            d ->
                start[d] == 0
                    && (size[d] == LayoutShapes.OPEN
                        || (whole.hasRank() && size[d] == whole.dim(d))));
  }

  /** Returns the one tensor of a join in which this box is sure to lie. */
  public Optional<Part> within(ConcatOp concat) {
    int axis = concat.axis();
    if (axis >= start.length || size[axis] < 1) {
      return Optional.empty();
    }
    long[] corner = start.clone();
    for (Value<TensorType> input : concat.input1()) {
      long length = input.type().hasRank() ? input.type().dim(axis) : Shape.DYNAMIC;
      if (!Sizes.known(length) || corner[axis] < 0) {
        break;
      } else if (size[axis] <= length - corner[axis]) {
        return Optional.of(new Part(input, corner));
      }
      corner[axis] -= length;
    }
    return Optional.empty();
  }

  /** Splits this box of a padded tensor into a box of the tensor itself, and a padding. */
  public Optional<Padded> beforePadding(Shape input, long[] padding) {
    if (!input.hasRank() || input.rank() != start.length) {
      return Optional.empty();
    }
    Box inner = new Box(start.clone(), size.clone());
    long[] kept = new long[padding.length];
    for (int d = 0; d < start.length; d++) {
      long before = padding[2 * d];
      long after = padding[2 * d + 1];
      if (before == 0 && after == 0) {
        continue;
      }
      if (input.isDynamic(d) || before < 0 || after < 0 || start[d] < 0 || size[d] < 1) {
        return Optional.empty();
      }
      inner.start[d] = Math.max(start[d] - before, 0);
      kept[2 * d] = Math.max(before - start[d], 0);
      inner.size[d] = Math.min(size[d] - kept[2 * d], input.dim(d) - inner.start[d]);
      kept[2 * d + 1] = size[d] - kept[2 * d] - inner.size[d];
      // No tensor is empty, and a box that reaches past the padding has no result.
      if (inner.size[d] < 1 || kept[2 * d + 1] > after) {
        return Optional.empty();
      }
    }
    return Optional.of(new Padded(inner, kept));
  }
}
