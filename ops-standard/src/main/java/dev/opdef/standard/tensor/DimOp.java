package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Sizes;
import dev.opdef.standard.internal.shaped.Tensors.NonScalarTensor;
import dev.opdef.standard.shaped.DimLikeOp;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Gives the size of one dimension of a tensor. */
@Op(name = "dim")
@Example(
    value = "%n = tensor.dim %x, %i : tensor<2x?xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1"},
    gives = "3")
public interface DimOp extends DimLikeOp {
  @Override
  @Operand
  @NonScalarTensor
  Value<TensorType> source();

  @Evaluate
  static long measure(Tensor source, long dimension) {
    return Sizes.dim(source.shape(), dimension);
  }

  /** A cast changes no size. */
  @Rewrite
  @Example(
      value =
          """
            %y = tensor.cast %x : tensor<2x3xf32> to tensor<?x?xf32>
            %n = tensor.dim %y, %i : tensor<?x?xf32>""",
      becomes = "%n = tensor.dim %x, %i : tensor<2x3xf32>")
  default void ofCast(@From("source") ShapeCastOp cast) {
    TensorType type = cast.source().type();
    if (type.hasRank() && type.rank() > 0) {
      TensorSetters.setDimSource(this, cast.source());
    }
  }

  /** A size that a new tensor was given is that operand. */
  @Rewrite
  @Example(
      value =
          """
            %n = arith.constant 5 : index
            %i = arith.constant 1 : index
            %t = tensor.splat %e[%n] : tensor<2x?xf32>
            %size = tensor.dim %t, %i : tensor<2x?xf32>""",
      becomes =
          """
            %n = arith.constant 5 : index
            %n""")
  default Optional<Value<?>> ofNewTensor(
      @From("source") Operation maker, @From("index") long dimension) {
    List<Value<IndexType>> sizes = List.of();
    if (maker instanceof EmptyOp empty) {
      sizes = empty.dynamicSizes();
    } else if (maker instanceof SplatOp splat) {
      sizes = splat.dynamicSizes();
    } else if (maker instanceof GenerateOp generate) {
      sizes = generate.dynamicExtents();
    }
    Shape shape = source().type().shape();
    if (sizes.isEmpty() || !isSpeculatable() || shape.dim((int) dimension) != Shape.DYNAMIC) {
      return Optional.empty();
    }
    long before =
        Arrays.stream(shape.toArray())
            .limit(dimension)
            .filter(size -> size == Shape.DYNAMIC)
            .count();
    return Optional.of(sizes.get((int) before));
  }
}
