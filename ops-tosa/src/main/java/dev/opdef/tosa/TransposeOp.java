package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.dsl.TensorAtLeast1D;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Permutations;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.List;
import java.util.Optional;

/** Puts the dimensions of a tensor in another order. */
@Op(name = "transpose")
@LowersTo(dev.opdef.tosa.spirv.TransposeOp.class)
@KeepsSplat
@Formerly({
  LayoutForms.ScalarInput.class,
  LayoutForms.PermsOperand.class,
  QuantizedForms.MixedWithResult.class
})
@Group("Data layout")
@Where(members = "output", is = TensorAtLeast1D.class)
@AllElementTypesMatch({"input1", "output"})
@Column(
    role = TYPE,
    of = {"input1", "output"})
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(
    member = "output",
    as =
        "The transposed tensor. Its dimension `i` has the size of dimension"
            + " `perms[i]` of `input1`.")
@Example(
    value =
        """
        %y = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi8>)
            -> tensor<3x2xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[1, 4], [2, 5], [3, 6]]")
public interface TransposeOp extends TensorOp {
  /** The tensor whose elements are moved. */
  @Operand
  @TensorAtLeast1D
  Value<TensorType> input1();

  /**
   * For each dimension of the result, the dimension of {@code input1} that it is. Each number from
   * 0 to the rank - 1 stands once.
   */
  @Attr
  List<Integer> perms();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.transpose(input1().type().shape(), Sizes.of(perms()), out);
  }

  @Override
  default boolean hasCertainShape() {
    return input1().type().hasRank();
  }

  /** The last dimension of a block-scaled tensor stays last. */
  @Verify
  default void verifyBlocks(Diagnostics out) {
    if (Elements.isBlockScaled(input1()) && !perms().isEmpty()) {
      int last = perms().size() - 1;
      out.require(
          perms().get(last) == last,
          "needs perms that end in %s, to keep the blocks of a block-scaled tensor whole, but got %s",
          last,
          perms());
    }
  }

  /** Returns the transposed tensor. */
  @Evaluate
  static Tensor transpose(Tensor input, @Of("perms") List<Integer> perms) {
    return Layouts.transpose(input, Sizes.of(perms));
  }

  /** The same order moves nothing. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<2x3xi8>) -> tensor<2x3xi8>""",
      becomes = "%x")
  default Optional<Value<?>> toSameOrder() {
    return Replacements.when(Permutations.isAscending(perms()), input1(), this);
  }

  /** Two transposes are one. */
  @Rewrite
  @Example(
      value =
          """
          %t = tosa.transpose %x {perms = array<i32: 1, 0, 2>}
              : (tensor<2x3x4xi8>) -> tensor<3x2x4xi8>
          %y = tosa.transpose %t {perms = array<i32: 0, 2, 1>}
              : (tensor<3x2x4xi8>) -> tensor<3x4x2xi8>""",
      becomes =
          """
          %y = tosa.transpose %x {perms = array<i32: 1, 2, 0>}
              : (tensor<2x3x4xi8>) -> tensor<3x4x2xi8>""")
  default Optional<TransposeOp> ofTranspose(@From("input1") TransposeOp inner, Builder builder) {
    // Between unranked tensors, the two may disagree on the rank.
    if (inner.perms().size() != perms().size()) {
      return Optional.empty();
    }
    return Replacements.edited(
        this,
        builder,
        copy -> {
          TosaSetters.setTransposeInput1(copy, inner.input1());
          TosaSetters.setTransposePerms(copy, perms().stream().map(inner.perms()::get).toList());
        });
  }

  /** Moving only dimensions of size 1 is a reshape. Merging with a later transpose goes first. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.transpose %x {perms = array<i32: 1, 0, 2>}
              : (tensor<2x1x3xi8>) -> tensor<1x2x3xi8>""",
      becomes =
          """
          %shape = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>}
              : () -> !tosa.shape<3>
          %y = tosa.reshape %x, %shape : (tensor<2x1x3xi8>, !tosa.shape<3>) -> tensor<1x2x3xi8>""")
  default Optional<ReshapeOp> ofUnitDimensions(TosaOps tosa) {
    return Permutations.asReshape(input1().type().shape(), perms())
        .filter(sizes -> output().users().stream().noneMatch(TransposeOp.class::isInstance))
        .map(sizes -> tosa.reshape(output().type(), input1(), Replacements.shape(sizes, tosa)));
  }
}
