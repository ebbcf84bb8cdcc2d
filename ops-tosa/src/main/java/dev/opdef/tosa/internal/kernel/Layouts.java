package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.List;

/** Moves elements without reading them. A splat stays a splat wherever it can. */
public final class Layouts {
  private Layouts() {}

  /** Returns a tensor in which one element stands everywhere. */
  static Tensor splat(Tensor element, Shape shape) {
    return element.gather(shape, i -> 0);
  }

  /** Returns whether two tensors are splats of one element. */
  static boolean areOneSplat(Tensor one, Tensor other) {
    return one.isSplat() && other.isSplat() && one.element(0).equals(other.element(0));
  }

  private static Tensor view(Tensor input, Shape shape, long first, long[] strides) {
    Positions sources = new Positions(shape.toArray(), first, strides);
    return input.gather(shape, i -> sources.next());
  }

  /** Returns a tensor whose dimensions of size 1 are repeated to fill a shape of its rank. */
  static Tensor broadcast(Tensor input, Shape shape) {
    if (input.shape().equals(shape)) {
      return input;
    }
    long[] strides = StridedShape.rowMajor(input.shape()).strides();
    Arrays.setAll(strides, d -> input.dim(d) == 1 ? 0 : strides[d]);
    return view(input, shape, 0, strides);
  }

  /** Returns the elements in other sizes, of which one may be -1. */
  public static Tensor reshape(Tensor input, long[] sizes) {
    return input.reshape(
        settled(Conditions.shape(out -> LayoutShapes.reshape(input.shape(), sizes, out), input)));
  }

  /** Returns a tensor with the order along an axis turned around. */
  public static Tensor reverse(Tensor input, int axis) {
    Shape shape = Conditions.shape(out -> AxisShapes.withAxis(input.shape(), axis, out), input);
    long[] strides = StridedShape.rowMajor(shape).strides();
    long last = strides[axis] * (shape.dim(axis) - 1);
    strides[axis] = -strides[axis];
    return view(input, shape, last, strides);
  }

  /** Returns the tensor whose dimension {@code i} is the input's {@code perms[i]}. */
  public static Tensor transpose(Tensor input, long... perms) {
    Shape shape = Conditions.shape(out -> LayoutShapes.transpose(input.shape(), perms, out), input);
    long[] strides = StridedShape.rowMajor(input.shape()).strides();
    return view(input, shape, 0, Arrays.stream(perms).map(d -> strides[(int) d]).toArray());
  }

  /** Returns a box of a tensor. A size of -1 reaches to the end. */
  public static Tensor slice(Tensor input, long[] start, long[] size) {
    Shape shape =
        Conditions.shape(
            out -> {
              Shape box = LayoutShapes.slice(input.shape(), start, size, out);
              LayoutShapes.requireSliceWithin(
                  input.shape(), start, LayoutShapes.leastSizes(size), out);
              return box;
            },
            input);
    long[] strides = StridedShape.rowMajor(input.shape()).strides();
    long first = 0;
    for (int d = 0; d < start.length; d++) {
      first += start[d] * strides[d];
    }
    return view(input, settled(shape), first, strides);
  }

  /** Returns a tensor repeated along each dimension. */
  public static Tensor tile(Tensor input, long[] multiples) {
    Conditions.require(out -> Sizes.requireAtLeast("multiples", multiples, 1, out));
    Shape shape = Conditions.shape(out -> LayoutShapes.tile(input.shape(), multiples, out), input);
    // Each dimension is split into the copy, which does not move, and the place within it.
    long[] inputStrides = StridedShape.rowMajor(input.shape()).strides();
    long[] sizes = new long[2 * input.rank()];
    long[] strides = new long[sizes.length];
    Arrays.setAll(sizes, d -> d % 2 == 0 ? multiples[d / 2] : input.dim(d / 2));
    Arrays.setAll(strides, d -> d % 2 == 0 ? 0 : inputStrides[d / 2]);
    Positions sources = new Positions(sizes, 0, strides);
    return input.gather(settled(shape), i -> sources.next());
  }

  /** Returns a tensor with a value before and after each dimension. */
  public static Tensor pad(Tensor input, long[] padding, Tensor value) {
    Conditions.require(out -> Sizes.requireAtLeast("padding", padding, 0, out));
    Shape shape = Conditions.shape(out -> LayoutShapes.pad(input.shape(), padding, out), input);
    Tensor ground = splat(Conditions.single("pad_const", value), settled(shape));
    if (areOneSplat(input, ground)) {
      return ground;
    } else if (shape.equals(input.shape())) {
      return input;
    }
    long[] strides = StridedShape.rowMajor(shape).strides();
    long first = 0;
    for (int d = 0; d < strides.length; d++) {
      first += padding[2 * d] * strides[d];
    }
    int last = input.rank() - 1;
    Positions rows = new Positions(Arrays.copyOf(input.shape().toArray(), last), first, strides);
    TensorBuffer result = TensorBuffer.copyOf(ground);
    for (int from = 0; from < input.size(); from += input.dim(last)) {
      result.copy(rows.next(), input, from, input.dim(last));
    }
    return result.finish();
  }

  /** Returns tensors joined along an axis. */
  public static Tensor concat(List<Tensor> inputs, int axis) {
    Shape shape =
        Conditions.shape(
            out -> AxisShapes.concat(inputs.stream().map(Tensor::shape).toList(), axis, out),
            inputs.toArray(Tensor[]::new));
    Tensor first = inputs.get(0);
    if (inputs.stream().allMatch(input -> areOneSplat(first, input))) {
      return splat(first, shape);
    }
    TensorBuffer result = TensorBuffer.zeros(first.elementType(), shape);
    int inner = (int) StridedShape.rowMajor(shape).strides()[axis];
    for (int to = 0, outer = 0; to < result.size(); outer++) {
      for (Tensor input : inputs) {
        int run = input.dim(axis) * inner;
        result.copy(to, input, outer * run, run);
        to += run;
      }
    }
    return result.finish();
  }

  /** The shape rules take the least {@code long} for a number that is not known. */
  static Shape settled(Shape shape) {
    Undefined.unless(shape.isStatic(), "a size is out of range");
    return shape;
  }
}
