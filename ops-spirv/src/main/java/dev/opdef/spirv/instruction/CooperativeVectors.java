package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.ByteOffset;
import dev.opdef.spirv.constraint.IeeeInBinary;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.SharesOpcode;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.ComponentType;
import dev.opdef.spirv.enums.CooperativeMatrixOperands;
import dev.opdef.spirv.enums.CooperativeVectorMatrixLayout;
import dev.opdef.spirv.instruction.SharedAccesses.SharedLoadOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedStoreOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Buffers;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.type.CooperativeVectorType;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Instructions on the vectors with which each invocation runs a small neural network. */
@GivesWay
public interface CooperativeVectors {
  /** Is an instruction of {@code SPV_NV_cooperative_vector}. */
  @Group("Cooperative vectors")
  @BytecodeLayout({})
  @Requires(capabilities = Capability.COOPERATIVE_VECTOR_NV)
  @Expects(when = ModuleConditions.IsShader.class, capabilities = Capability.VULKAN_MEMORY_MODEL)
  @Specification(ExtensionPages.NV_COOPERATIVE_VECTOR)
  interface CooperativeVectorOp extends SpirvOp {}

  /** Touches numbers at some offset into an array. */
  interface AtOffsetOp extends CooperativeVectorOp {
    /** The array. Its element type and its stride do not matter. */
    @Operand
    Value<PointerLikeType> pointer();

    /** The distance in bytes from the start of the array to the first number. */
    @Operand
    @ByteOffset
    Value<Type> offset();

    /** The pointer leads to an array of scalars or vectors that invocations share. */
    @Verify
    default void leadsToAnArray(Diagnostics out) {
      Buffers.requireSharedArray("pointer", pointer().type(), out);
    }
  }

  /** Reads a cooperative vector whose components lie side by side in memory. */
  @Op(name = "NV.CooperativeVectorLoad", opcode = 5302)
  @Format(
      """
      $pointer `[` $offset `]` (`,` $memory_operand^ (`,` $alignment^)?)? attr-dict
      `:` type(operands) `->` qualified(type($result))""")
  @Example(
      """
      %r = spirv.NV.CooperativeVectorLoad %data[%offset] : !spirv.ptr<!spirv.rtarray<f16>,
          StorageBuffer>, i32 -> !spirv.coopvector<20 x f16>""")
  interface NvCooperativeVectorLoadOp extends SharedLoadOp, AtOffsetOp {
    /** The vector that was read. */
    @Result
    Value<CooperativeVectorType> result();
  }

  /** Writes the components of a cooperative vector side by side to memory. */
  @Op(name = "NV.CooperativeVectorStore", opcode = 5303)
  @Format(
      """
      $pointer `[` $offset `]` `,` $object (`,` $memory_operand^ (`,` $alignment^)?)? attr-dict
      `:` type(operands)""")
  @Example(
      """
      spirv.NV.CooperativeVectorStore %data[%offset], %v, <Aligned>, 16
          : !spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>, i32, !spirv.coopvector<20 x f16>""")
  interface NvCooperativeVectorStoreOp extends SharedStoreOp, AtOffsetOp {
    /** The vector to write. */
    @Operand
    Value<CooperativeVectorType> object();
  }

  /** Uses a matrix that lies in memory. */
  @TakesSpecConstants
  interface WithMatrixOp extends CooperativeVectorOp {
    /** The number format of the matrix's elements. */
    @Attr
    @ConstantId
    ComponentType matrixInterpretation();

    /** Whether rows or columns lie together, or the device has arranged the elements. */
    @Attr
    @ConstantId
    CooperativeVectorMatrixLayout memoryLayout();

    /** The distance in bytes between rows or columns. The two optimal layouts need none. */
    @Operand
    @Int32
    Optional<Value<Type>> matrixStride();

    /** A matrix that is laid out by rows or by columns has a stride. */
    @Verify
    default void hasTheStrideItNeeds(Diagnostics out) {
      out.require(
          matrixStride().isPresent()
              || (memoryLayout() != CooperativeVectorMatrixLayout.ROW_MAJOR_NV
                  && memoryLayout() != CooperativeVectorMatrixLayout.COLUMN_MAJOR_NV),
          "needs a stride for a matrix that is laid out by rows or by columns");
    }
  }

  /** Multiplies a matrix in memory by a cooperative vector. */
  @Reads("matrix")
  interface MatrixVectorProductOp extends WithMatrixOp {
    /** The column vector, of {@code k} numbers once it is interpreted. */
    @Operand
    Value<CooperativeVectorType> input();

    /**
     * The format to which the input is converted, or if it is packed, as which its bits are read.
     */
    @Attr
    @ConstantId
    ComponentType inputInterpretation();

    /** The array that holds the matrix, which must not change while the shader runs. */
    @Operand
    Value<PointerLikeType> matrix();

    /** The distance in bytes from the start of that array to the matrix. */
    @Operand
    @ByteOffset
    Value<Type> matrixOffset();

    /** The number of rows, and so of the result's components. */
    @Operand
    @Int32
    Value<Type> m();

    /** The number of columns. */
    @Operand
    @Int32
    Value<Type> k();

    /** Whether memory holds the transpose, {@code k} by {@code m}. */
    @Attr
    @ConstantId
    @Default("false")
    boolean transpose();

    /** For integers: whether the input (as matrix B) and the result are signed. */
    @Attr
    Optional<Set<CooperativeMatrixOperands>> matrixOperands();

    /** The product, with {@code m} components. */
    @Result
    Value<CooperativeVectorType> result();

    /** The matrix is in an array of scalars or vectors that invocations share. */
    @Verify
    default void matrixIsInAnArray(Diagnostics out) {
      Buffers.requireSharedArray("matrix", matrix().type(), out);
    }

    /**
     * {@code m} and {@code k} are constants. The result has {@code m} components, and the input has
     * {@code k} unless it is packed.
     */
    @Verify
    default void sizesFit(Diagnostics out) {
      requireSize("m", m(), "result", result().type().partCount(), out);
      boolean packed =
          inputInterpretation() == ComponentType.SIGNED_INT8_PACKED_NV
              || inputInterpretation() == ComponentType.UNSIGNED_INT8_PACKED_NV;
      requireSize(
          "k", k(), "input", packed ? OptionalLong.empty() : input().type().partCount(), out);
    }

    /** The result holds 32-bit integers, or floats of 16 or 32 bits. */
    @Verify
    default void resultIsWideEnough(Diagnostics out) {
      Type element = result().type().elementType();
      out.require(
          element == FloatType.F16 || Components.widthOf(element) == Integer.SIZE,
          "result must hold 32-bit integers, f16 or f32, but holds '%s'",
          element);
    }

    /** Matrix operands come with a stride, since a binary puts them after it. */
    @Verify
    default void operandsFollowAStride(Diagnostics out) {
      out.require(
          matrixOperands().isEmpty() || matrixStride().isPresent(),
          "needs a stride before its matrix operands; an optimal layout takes any");
    }
  }

  /** Multiplies a matrix in memory by a cooperative vector. */
  @Op(name = "NV.CooperativeVectorMatrixMul", opcode = 5289)
  @Order({
    "input",
    "input_interpretation",
    "matrix",
    "matrix_offset",
    "matrix_interpretation",
    "m",
    "k",
    "memory_layout",
    "transpose"
  })
  @Format(
      """
      $input `as` $input_interpretation `,` $matrix `[` $matrix_offset `]` `as`
      $matrix_interpretation `,` $m `,` $k `,` $memory_layout (`transpose` $transpose^)?
      (`stride` $matrix_stride^)? (`,` $matrix_operands^)? attr-dict
      `:` type(operands) `->` qualified(type($result))""")
  @Example(
      """
      %m = spirv.Constant 8 : i32
      %k = spirv.Constant 20 : i32
      %r = spirv.NV.CooperativeVectorMatrixMul %x as <Float16NV>, %weights[%at] as <Float16NV>,
          %m, %k, <RowMajorNV> stride %row : !spirv.coopvector<20 x f16>,
          !spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>, i32, i32, i32, i32
          -> !spirv.coopvector<8 x f16>""")
  interface NvCooperativeVectorMatrixMulOp extends MatrixVectorProductOp {}

  /** Multiplies a matrix in memory by a cooperative vector, and adds a bias from memory. */
  @Op(name = "NV.CooperativeVectorMatrixMulAdd", opcode = 5292)
  @Order({
    "input",
    "input_interpretation",
    "matrix",
    "matrix_offset",
    "matrix_interpretation",
    "bias",
    "bias_offset",
    "bias_interpretation",
    "m",
    "k",
    "memory_layout",
    "transpose"
  })
  @Reads("bias")
  @Format(
      """
      $input `as` $input_interpretation `,` $matrix `[` $matrix_offset `]` `as`
      $matrix_interpretation `,` $bias `[` $bias_offset `]` `as` $bias_interpretation `,` $m `,` $k
      `,` $memory_layout (`transpose` $transpose^)? (`stride` $matrix_stride^)?
      (`,` $matrix_operands^)? attr-dict `:` type(operands) `->` qualified(type($result))""")
  @Example(
      """
      %m = spirv.Constant 8 : i32
      %k = spirv.Constant 20 : i32
      %r = spirv.NV.CooperativeVectorMatrixMulAdd %x as <FloatE4M3NV>, %data[%weights] as
          <FloatE4M3NV>, %data[%bias] as <Float16NV>, %m, %k, <InferencingOptimalNV> transpose true
          : !spirv.coopvector<20 x f16>, !spirv.ptr<!spirv.rtarray<i32>, StorageBuffer>, i32,
          !spirv.ptr<!spirv.rtarray<i32>, StorageBuffer>, i32, i32, i32
          -> !spirv.coopvector<8 x f16>""")
  interface NvCooperativeVectorMatrixMulAddOp extends MatrixVectorProductOp {
    /** The array that holds the {@code m} numbers to add. */
    @Operand
    Value<PointerLikeType> bias();

    /** The distance in bytes from the start of that array to the first of them. */
    @Operand
    @ByteOffset
    Value<Type> biasOffset();

    /** The number format of the bias. */
    @Attr
    @ConstantId
    ComponentType biasInterpretation();

    /** The bias is in an array of scalars or vectors that invocations share. */
    @Verify
    default void biasIsInAnArray(Diagnostics out) {
      Buffers.requireSharedArray("bias", bias().type(), out);
    }
  }

  /** Adds to numbers in memory, each atomically, with the scope {@code Device} and no ordering. */
  @Requires(capabilities = Capability.COOPERATIVE_VECTOR_TRAINING_NV)
  @Reads("pointer")
  @Writes("pointer")
  interface AccumulateOp extends AtOffsetOp {}

  /** Atomically adds the outer product of two cooperative vectors to a matrix in memory. */
  @Op(name = "NV.CooperativeVectorOuterProductAccumulate", opcode = 5290)
  @Order({"pointer", "offset", "a", "b", "memory_layout"})
  @AllElementTypesMatch({"a", "b"})
  @Format(
      """
      $pointer `[` $offset `]` `as` $matrix_interpretation `,` $a `,` $b `,` $memory_layout
      (`stride` $matrix_stride^)? attr-dict `:` type(operands)""")
  @Example(
      """
      spirv.NV.CooperativeVectorOuterProductAccumulate %gradients[%at] as <Float16NV>, %error, %x,
          <TrainingOptimalNV> : !spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>, i32,
          !spirv.coopvector<8 x f16>, !spirv.coopvector<20 x f16>""")
  interface NvCooperativeVectorOuterProductAccumulateOp extends AccumulateOp, WithMatrixOp {
    /** The left factor, with a component for each row of the matrix. */
    @Operand
    Value<CooperativeVectorType> a();

    /** The right factor, with a component for each column. */
    @Operand
    Value<CooperativeVectorType> b();
  }

  /** Atomically adds each component of a cooperative vector to its number in memory. */
  @Op(name = "NV.CooperativeVectorReduceSumAccumulate", opcode = 5291)
  @Format("$pointer `[` $offset `]` `,` $vector attr-dict `:` type(operands)")
  @Example(
      """
      spirv.NV.CooperativeVectorReduceSumAccumulate %sums[%at], %error
          : !spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>, i32, !spirv.coopvector<8 x f16>""")
  interface NvCooperativeVectorReduceSumAccumulateOp extends AccumulateOp {
    /** The addends. The numbers in memory are taken to have their type. */
    @Operand
    Value<CooperativeVectorType> vector();
  }

  /** Does for a cooperative vector what a core instruction does for a builtin one. */
  @Group("Cooperative vectors")
  interface VectorTwinOp extends SpirvOp {
    /** The vector. */
    @Operand
    Value<CooperativeVectorType> vector();
  }

  /**
   * Multiplies each component of a cooperative vector by one float, as {@code OpVectorTimesScalar}.
   */
  @Op(name = "NV.CooperativeVectorTimesScalar")
  @Anchor("OpVectorTimesScalar")
  @SharesOpcode(142)
  @Pure
  @AllTypesMatch({"vector", "result"})
  @AllElementTypesMatch({"vector", "scalar"})
  @IeeeInBinary
  @Format("operands attr-dict `:` type(operands)")
  @Example(
      value = "%r = spirv.NV.CooperativeVectorTimesScalar %v, %s : !spirv.coopvector<3 x f32>, f32",
      given = {"[1.0, 2.0, 3.0]", "0.5"},
      gives = "[0.5, 1.0, 1.5]")
  @EvaluatedAs(Matrices.VectorTimesScalarOp.class)
  interface NvCooperativeVectorTimesScalarOp extends VectorTwinOp {
    /** The factor. */
    @Operand
    @SpirvFloat
    Value<Type> scalar();

    /** The scaled vector. */
    @Result
    Value<CooperativeVectorType> result();
  }

  /**
   * Gives the component of a cooperative vector at a computed place, as {@code
   * OpVectorExtractDynamic}.
   */
  @Op(name = "NV.CooperativeVectorExtractDynamic")
  @Anchor("OpVectorExtractDynamic")
  @SharesOpcode(77)
  @NoMemoryEffect
  @TypesMatchWith(
      summary = "type of 'result' matches element type of 'vector'",
      from = "vector",
      to = "result",
      by = ElementTypeOf.class)
  @Format("$vector `[` $index `]` attr-dict `:` qualified(type($vector)) `,` type($index)")
  @Example(
      value =
          "%r = spirv.NV.CooperativeVectorExtractDynamic %v[%i] : !spirv.coopvector<3 x f32>, i32",
      given = {"[1.0, 2.0, 3.0]", "2"},
      gives = "3.0")
  @EvaluatedAs(Composites.VectorExtractDynamicOp.class)
  interface NvCooperativeVectorExtractDynamicOp extends VectorTwinOp {
    /** The place, which must lie within the vector. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** The component at that place. */
    @Result
    Value<Type> result();
  }

  /**
   * Replaces the component of a cooperative vector at a computed place, as {@code
   * OpVectorInsertDynamic}.
   */
  @Op(name = "NV.CooperativeVectorInsertDynamic")
  @Anchor("OpVectorInsertDynamic")
  @SharesOpcode(78)
  @NoMemoryEffect
  @AllTypesMatch({"vector", "result"})
  @TypesMatchWith(
      summary = "type of 'component' matches element type of 'vector'",
      from = "vector",
      to = "component",
      by = ElementTypeOf.class)
  @Format(
      "$component `,` $vector `[` $index `]` attr-dict `:` qualified(type($vector)) `,` type($index)")
  @Example(
      value =
          "%r = spirv.NV.CooperativeVectorInsertDynamic %x, %v[%i] : !spirv.coopvector<3 x f32>, i32",
      given = {"9.0", "[1.0, 2.0, 3.0]", "1"},
      gives = "[1.0, 9.0, 3.0]")
  @EvaluatedAs(Composites.VectorInsertDynamicOp.class)
  interface NvCooperativeVectorInsertDynamicOp extends VectorTwinOp {
    /** The new component. */
    @Operand
    Value<Type> component();

    /** The place, which must lie within the vector. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** A copy of the vector with the new component. */
    @Result
    Value<CooperativeVectorType> result();
  }

  private static void requireSize(
      String name, Value<?> size, String role, OptionalLong length, Diagnostics out) {
    out.require(size.definingOp(GlobalValueOp.class).isPresent(), "%s must be a constant", name);
    OptionalLong given = Constants.integerOf(size);
    if (given.isPresent() && length.isPresent()) {
      out.require(
          given.equals(length),
          "%s is %s, but the %s has %s components",
          name,
          given.getAsLong(),
          role,
          length.getAsLong());
    }
  }
}
