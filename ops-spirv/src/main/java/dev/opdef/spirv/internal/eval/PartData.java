package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Takes vectors, tensors and aggregates apart, and puts them together. No number is read. */
public final class PartData {
  private PartData() {}

  /** Returns the number of parts. */
  public static int count(Datum whole) {
    return Absent.require(whole) instanceof Tensor tensor
        ? tensor.dim(0)
        : ((Aggregate) whole).parts().size();
  }

  /** Returns an index at which there is a part. */
  public static int checkIndex(Datum whole, long index) {
    int count = count(whole);
    if (index < 0 || index >= count) {
      throw Undefined.because("index %s is out of bounds for %s parts", index, count);
    }
    return (int) index;
  }

  /** Returns a part. */
  public static Datum get(Datum whole, long index) {
    int at = checkIndex(whole, index);
    if (whole instanceof Tensor tensor) {
      int size = tensor.size() / tensor.dim(0);
      long[] rest = Arrays.copyOfRange(tensor.shape().toArray(), 1, tensor.rank());
      return tensor.gather(Shape.of(rest), i -> at * size + i);
    }
    return ((Aggregate) whole).parts().get(at);
  }

  /** Returns the part that indices lead to. */
  public static Datum get(Datum whole, List<Integer> indices) {
    Datum part = whole;
    for (int index : indices) {
      part = get(part, index);
    }
    return part;
  }

  /** Returns a copy with the part that indices lead to replaced. */
  public static Datum with(Datum whole, List<Integer> indices, Datum part) {
    if (indices.isEmpty()) {
      return part;
    }
    int first = indices.get(0);
    Datum changed = with(get(whole, first), indices.subList(1, indices.size()), part);
    return with(whole, Map.of(first, changed));
  }

  /** Returns a copy with the parts at some indices replaced. */
  public static Datum with(Datum whole, Map<Integer, Datum> parts) {
    if (whole instanceof Tensor tensor) {
      TensorBuffer copy = TensorBuffer.copyOf(tensor);
      int size = tensor.size() / tensor.dim(0);
      parts.forEach((index, part) -> copy.copy(index * size, (Tensor) part, 0, size));
      return copy.finish();
    }
    List<Datum> copy = new ArrayList<>(((Aggregate) whole).parts());
    parts.forEach(copy::set);
    return Aggregate.of(copy);
  }

  /** Returns the vector of the elements of some scalars and vectors. */
  public static Tensor joined(List<? extends Datum> parts) {
    List<Tensor> tensors = parts.stream().map(part -> (Tensor) Absent.require(part)).toList();
    int size = tensors.stream().mapToInt(Tensor::size).sum();
    TensorBuffer all = TensorBuffer.zeros(tensors.get(0).elementType(), Shape.of(size));
    int at = 0;
    for (Tensor tensor : tensors) {
      all.copy(at, tensor, 0, tensor.size());
      at += tensor.size();
    }
    return all.finish();
  }

  /** Returns a datum with zero in place of each undefined number. */
  public static Datum frozen(Datum datum) {
    if (datum instanceof Tensor tensor && !tensor.isDefined()) {
      TensorBuffer copy = TensorBuffer.copyOf(tensor);
      IntStream.range(0, tensor.size())
          .filter(i -> !tensor.isDefined(i))
          .forEach(i -> copy.setBits(i, 0));
      return copy.finish();
    }
    return datum instanceof Aggregate whole
        ? Aggregate.of(whole.parts().stream().map(PartData::frozen).toList())
        : datum;
  }

  /** Refuses to go into a cooperative matrix, of which each invocation holds some unknown share. */
  public static void requireOwnParts(Type whole, LongStream indices) {
    Type type = whole;
    for (long index : indices.toArray()) {
      Undefined.unless(
          !(type instanceof AnyCooperativeMatrixType),
          "only a device knows which elements of a cooperative matrix an invocation holds");
      type =
          CompositeType.partTypeOf(type, type instanceof StructType ? (int) index : 0)
              .orElseThrow();
    }
  }
}
