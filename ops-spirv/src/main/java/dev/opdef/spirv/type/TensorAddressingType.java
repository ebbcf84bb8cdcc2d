package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.TensorClampMode;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.SpecializableText;
import java.util.List;
import java.util.Set;

/** Says where in memory the elements of a cooperative matrix lie, as a part of a larger tensor. */
@Requires(capabilities = Capability.TENSOR_ADDRESSING_NV)
public interface TensorAddressingType extends SpirvType {
  /** The number of dimensions. The first is the outermost. */
  @Param
  @Storage(SpecializableText.OfInteger.class)
  @ConstantId
  Specializable<Integer> rank();

  /** The rank is 1 to 5. */
  @Verify
  default void hasSupportedRank(Diagnostics out) {
    int rank = rank().known().orElse(1);
    out.require(rank >= 1 && rank <= 5, "the rank must be 1 to 5, but is %s", rank);
  }

  /** The sizes and strides of a tensor in memory, and the slice of it that an access touches. */
  @Constraint("tensor layout type")
  @TypeDef(name = "nv.tensor_layout", opcode = 5370)
  @Example("!spirv.nv.tensor_layout<2, ClampToEdge>")
  @Example("!spirv.nv.tensor_layout<3, @mode>")
  @Specification(ExtensionPages.NV_TENSOR_ADDRESSING)
  @Anchor("OpTypeTensorLayoutNV")
  interface TensorLayoutType extends TensorAddressingType {
    /** What becomes of coordinates outside the tensor. */
    @Param
    @Storage(SpecializableText.OfClampMode.class)
    @ConstantId
    Specializable<TensorClampMode> clampMode();
  }

  /** Another shape and order for the slice of a layout, and the part of a matrix that is moved. */
  @Constraint("tensor view type")
  @TypeDef(name = "nv.tensor_view", opcode = 5371)
  @Example("!spirv.nv.tensor_view<2, false, [1, 0]>")
  @Example("!spirv.nv.tensor_view<3, true, [0, 2, 1]>")
  @Specification(ExtensionPages.NV_TENSOR_ADDRESSING)
  @Anchor("OpTypeTensorViewNV")
  interface TensorViewType extends TensorAddressingType {
    /** Whether the view has sizes of its own, and does not take those of the layout's slice. */
    @Param
    @Storage(SpecializableText.OfBoolean.class)
    @ConstantId
    Specializable<Boolean> hasDimensions();

    /** The order in which the dimensions are walked. */
    @Param
    @Storage(SpecializableText.OfIntegers.class)
    @ConstantId
    List<Specializable<Integer>> permutation();

    /** The permutation names each dimension once. */
    @Verify
    default void permutesItsDimensions(Diagnostics out) {
      int count = permutation().size();
      int rank = rank().known().orElse(count);
      out.require(count == rank, "the permutation must have %s entries, but has %s", rank, count);
      List<Integer> known = permutation().stream().flatMap(each -> each.known().stream()).toList();
      out.require(
          Set.copyOf(known).size() == known.size()
              && known.stream().allMatch(each -> each >= 0 && each < count),
          "the permutation must name each dimension below %s once, but has %s",
          count,
          known);
    }
  }
}
