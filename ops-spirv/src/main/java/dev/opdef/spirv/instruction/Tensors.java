package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.SpirvScalar;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.TensorOperands;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.FlagArguments;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Instructions with which a shader reads and writes the tensors of {@code SPV_ARM_tensors}. */
@Specification(ExtensionPages.ARM_TENSORS)
public interface Tensors {
  /** Touches one element of a tensor, or several in a row along its last dimension. */
  @Group("Tensors")
  @Requires(capabilities = Capability.TENSORS_ARM)
  interface TensorAccessOp extends SpirvOp {
    /** The tensor that holds the elements. */
    @Operand
    @Ranked
    Value<ArmTensorType> tensor();

    /** The index of the first element in each dimension. */
    @Operand
    Value<ArrayType> coordinates();

    /** Flags such as {@code OutOfBoundsValueARM}, some of which take further operands. */
    @Attr
    Optional<Set<TensorOperands>> tensorOperands();

    /** The operands that the flags take, starting with those of the lowest bit. */
    @Operand
    @AnySpirvType
    List<Value<Type>> operandArguments();

    /**
     * {@code coordinates} is an array with one integer for each dimension of {@code tensor}.
     *
     * <p>{@code operand_arguments} has one value for each of {@code OutOfBoundsValueARM}, {@code
     * MakeElementAvailableARM} and {@code MakeElementVisibleARM}, in that order.
     */
    @Verify
    default void addressesTensor(Diagnostics out) {
      ArrayType indices = coordinates().type();
      int rank = tensor().type().rank();
      out.require(
          indices.elementType() instanceof IntegerType && indices.partCount().orElse(rank) == rank,
          "coordinates must be an array of %s integers, but are '%s'",
          rank,
          indices);
      FlagArguments.requireCount(tensorOperands().orElse(Set.of()), operandArguments().size(), out);
    }
  }

  /** Reads elements of a tensor. */
  @Op(name = "ARM.TensorRead", opcode = 4164)
  @BytecodeLayout({})
  @Reads("tensor")
  @Format(
      """
      $tensor `,` $coordinates ($tensor_operands^)? (`,` $operand_arguments^)? attr-dict `:`
      type(operands) `->` type(results)""")
  @Example(
      """
      %r = spirv.ARM.TensorRead %t, %at <OutOfBoundsValueARM>, %zero : !spirv.arm.tensor<4x4xf32>,
          !spirv.array<2 x i32>, f32 -> f32""")
  @Example(
      caption = "Four elements in a row.",
      value =
          """
          %r = spirv.ARM.TensorRead %t, %at
              : !spirv.arm.tensor<4x4xf32>, !spirv.array<2 x i32> -> !spirv.array<4 x f32>""")
  interface ArmTensorReadOp extends TensorAccessOp, ConditionallyVolatile {
    /** One element, or an array of them. */
    @Result
    @AnyOf({SpirvScalar.class, ArrayType.class})
    Value<Type> result();

    /** By default the result is one element. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return tensor().type().elementType();
    }

    /** The result is the element type of {@code tensor}, or an array of it. */
    @Verify
    default void readsElements(Diagnostics out) {
      Parts.requireOneOrArrayOf("result", result().type(), tensor().type().elementType(), out);
    }

    /** It is volatile if it makes writes visible, or the tensor is decorated so. */
    @Override
    default boolean isVolatileAccess() {
      return tensorOperands().orElse(Set.of()).contains(TensorOperands.MAKE_ELEMENT_VISIBLE_ARM)
          || Volatility.ofHandle(tensor());
    }
  }

  /** Writes elements of a tensor. */
  @Op(name = "ARM.TensorWrite", opcode = 4165)
  @BytecodeLayout({})
  @Order({"tensor", "coordinates", "object"})
  @Writes("tensor")
  @Format(
      """
      $tensor `,` $coordinates `,` $object ($tensor_operands^)? (`,` $operand_arguments^)?
      attr-dict `:` type(operands)""")
  @Example(
      """
      spirv.ARM.TensorWrite %t, %at, %x : !spirv.arm.tensor<4x4xf32>, !spirv.array<2 x i32>, f32""")
  @Example(
      caption = "With a flag.",
      value =
          """
          spirv.ARM.TensorWrite %t, %at, %x <NontemporalARM>
              : !spirv.arm.tensor<4x4xf32>, !spirv.array<2 x i32>, f32""")
  interface ArmTensorWriteOp extends TensorAccessOp {
    /** One element, or an array of them. */
    @Operand
    @AnyOf({SpirvScalar.class, ArrayType.class})
    Value<Type> object();

    /** {@code object} is the element type of {@code tensor}, or an array of it. */
    @Verify
    default void writesElements(Diagnostics out) {
      Parts.requireOneOrArrayOf("object", object().type(), tensor().type().elementType(), out);
    }
  }

  /** Gives the size of one dimension of a tensor. */
  @Op(name = "ARM.TensorQuerySize", opcode = 4166)
  @Group("Tensors")
  @Requires(capabilities = Capability.TENSORS_ARM)
  @Pure
  @Example("%r = spirv.ARM.TensorQuerySize %t, %dimension : !spirv.arm.tensor<?x?xf32>, i32 -> i32")
  interface ArmTensorQuerySizeOp extends ValueOp {
    /** The tensor to measure. */
    @Operand
    @Ranked
    Value<ArmTensorType> tensor();

    /** The dimension, a constant below the rank. */
    @Operand
    @SpirvInteger
    Value<Type> dimension();

    /** The number of elements along that dimension. */
    @Result
    @SpirvInteger
    Value<Type> result();

    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }
}
