package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.INDEX;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.IndexTensor;
import dev.opdef.tosa.dsl.SameStorageType;
import dev.opdef.tosa.dsl.SupportsIndexedRows;
import dev.opdef.tosa.dsl.Tensor3D;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.kernel.Rows;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.internal.shape.IndexShapes;
import java.util.HashSet;
import java.util.Set;

/** Copies a tensor with some rows replaced. */
@Op(name = "scatter")
@LowersTo(dev.opdef.tosa.spirv.ScatterOp.class)
@Group("Scatter and gather")
@Where(members = "output", is = Tensor3D.class)
@SameStorageType({"values_in", "input", "output"})
@Column(
    role = TYPE,
    of = {"values_in", "input", "output"})
@Column(role = INDEX, of = "indices")
@SupportsIndexedRows
@Obeys(IndexShapes.SCATTERING)
@UndefinedIf(UndefinedCases.INDEX)
@UndefinedIf(UndefinedCases.REPEATED_INDEX)
@Describe(
    member = "output",
    as =
        "The rows of `values_in`, `[N, K, C]`, in which row `indices[n, w]` is" + " `input[n, w]`.")
@Example(
    value =
        """
        %y = tosa.scatter %rows, %indices, %new
            : (tensor<1x3x2xi8>, tensor<1x1xi32>, tensor<1x1x2xi8>) -> tensor<1x3x2xi8>""",
    given = {"[[[1, 2], [3, 4], [5, 6]]]", "[[1]]", "[[[8, 9]]]"},
    gives = "[[[1, 2], [8, 9], [5, 6]]]")
public interface ScatterOp extends TensorOp {
  /**
   * The rows to start from, {@code [N, K, C]}: {@code K} rows of {@code C} elements in each batch.
   */
  @Operand
  @Tensor3D
  Value<TensorType> valuesIn();

  /** The number of the row that each new one replaces, {@code [N, W]}. */
  @Operand
  @IndexTensor
  Value<TensorType> indices();

  /** The new rows, {@code [N, W, C]}. */
  @Operand
  @Tensor3D
  Value<TensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return IndexShapes.scatter(
        valuesIn().type().shape(), indices().type().shape(), input().type().shape(), out);
  }

  /** Constant {@code indices} do not repeat within a batch. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    DenseElementsAttribute picks = Constants.KNOWN.integersOf(indices()).orElse(null);
    if (picks == null || picks.type().rank() != 2) {
      return;
    }
    long width = picks.type().dim(1);
    Set<Long> seen = new HashSet<>();
    for (long i = 0; i < (picks.isSplat() ? width : picks.size()); i++) {
      if (i % width == 0) {
        seen.clear();
      }
      out.require(
          seen.add(picks.longAt(i)),
          "needs each index at most once in a batch, but batch %s repeats %s",
          i / width,
          picks.longAt(i));
    }
  }

  /** Returns the rows after the change. */
  @Evaluate
  static Tensor scatter(Tensor values, Tensor indices, Tensor input) {
    return Rows.scatter(values, indices, input);
  }
}
