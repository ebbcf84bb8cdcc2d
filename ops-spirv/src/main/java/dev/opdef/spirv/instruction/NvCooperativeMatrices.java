package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedAccessOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedLoadOp;
import dev.opdef.spirv.instruction.SharedAccesses.SharedStoreOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Buffers;
import dev.opdef.spirv.internal.instruction.MatrixProducts;
import dev.opdef.spirv.type.NvCooperativeMatrixType;
import java.util.stream.Stream;

/** Instructions on the cooperative matrices of NVIDIA's extension, which came before Khronos's. */
@GivesWay
public interface NvCooperativeMatrices {
  /** Is an instruction of {@code SPV_NV_cooperative_matrix}. */
  @Group("Cooperative matrices")
  @BytecodeLayout({})
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_NV)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX)
  interface NvMatrixOp extends SpirvOp {}

  /** Moves such a matrix from or to memory. */
  @TakesSpecConstants("column_major")
  interface NvMatrixTransferOp extends SharedAccessOp, NvMatrixOp, BlockBound {
    /** The distance between rows or columns, counted in the pointee type. */
    @Operand
    @SpirvInteger
    Value<Type> stride();

    /** Whether the elements of a column lie together, and not those of a row. */
    @Attr
    @ConstantId
    boolean columnMajor();

    /** A typed pointer leads to a scalar or a vector. */
    @Verify
    default void leadsToNumbers(Diagnostics out) {
      Buffers.requireNumbers(pointer().type(), out);
    }
  }

  /**
   * Reads one of NVIDIA's cooperative matrices. All invocations of its scope must do so together.
   */
  @Op(name = "NV.CooperativeMatrixLoad", opcode = 5359)
  @Format(
      """
      $pointer `,` $stride `,` $column_major (`,` $memory_operand^ (`,` $alignment^)?)? attr-dict
      `:` type(operands) `->` qualified(type($result))""")
  @Example(
      """
      %r = spirv.NV.CooperativeMatrixLoad %p, %stride, false : !spirv.ptr<f16, StorageBuffer>, i32
          -> !spirv.nv.coopmatrix<16x8xf16, Subgroup>""")
  interface NvCooperativeMatrixLoadOp extends NvMatrixTransferOp, SharedLoadOp {
    /** The matrix that was read. */
    @Result
    Value<NvCooperativeMatrixType> result();
  }

  /**
   * Writes one of NVIDIA's cooperative matrices. All invocations of its scope must do so together.
   */
  @Op(name = "NV.CooperativeMatrixStore", opcode = 5360)
  @Order({"pointer", "object"})
  @Format(
      """
      $pointer `,` $object `,` $stride `,` $column_major (`,` $memory_operand^ (`,` $alignment^)?)?
      attr-dict `:` type(operands)""")
  @Example(
      """
      spirv.NV.CooperativeMatrixStore %p, %m, %stride, true : !spirv.ptr<f32, Workgroup>,
          !spirv.nv.coopmatrix<16x8xf32, Subgroup>, i32""")
  interface NvCooperativeMatrixStoreOp extends NvMatrixTransferOp, SharedStoreOp {
    /** The matrix to write. */
    @Operand
    Value<NvCooperativeMatrixType> object();
  }

  /** Multiplies two of NVIDIA's cooperative matrices and adds a third. */
  @Op(name = "NV.CooperativeMatrixMulAdd", opcode = 5361)
  @Pure
  @Format(
      """
      operands attr-dict `:` qualified(type($a)) `,` qualified(type($b))
      `->` shared-type(type($c) `->` type($result))""")
  @Example(
      """
      %r = spirv.NV.CooperativeMatrixMulAdd %a, %b, %c : !spirv.nv.coopmatrix<16x8xf16, Subgroup>,
          !spirv.nv.coopmatrix<8x8xf16, Subgroup> -> !spirv.nv.coopmatrix<16x8xf32, Subgroup>""")
  interface NvCooperativeMatrixMulAddOp extends NvMatrixOp, BlockBound {
    /** The left factor, M by K. */
    @Operand
    Value<NvCooperativeMatrixType> a();

    /** The right factor, K by N. */
    @Operand
    Value<NvCooperativeMatrixType> b();

    /** The addend, M by N. */
    @Operand
    Value<NvCooperativeMatrixType> c();

    /** The sum, M by N. It is undefined if integers overflow. */
    @Result
    Value<NvCooperativeMatrixType> result();

    /** The result has the addend's type unless another is given. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return c().type();
    }

    /** The matrices have one scope and fitting sizes, as far as those are known. */
    @Verify
    default void matricesFit(Diagnostics out) {
      out.require(
          Stream.of(a(), b(), c(), result())
                  .flatMap(matrix -> matrix.type().scope().known().stream())
                  .distinct()
                  .count()
              <= 1,
          "matrix scope mismatch");
      MatrixProducts.verifySizes(a().type(), b().type(), c().type(), result().type(), out);
    }
  }

  /** Gives the number of elements that each invocation holds of one of NVIDIA's matrices. */
  @Op(name = "NV.CooperativeMatrixLength", opcode = 5362)
  @Pure
  @UsableInSpecConstantOp
  @Format(
      "attr-dict `:` qualified($cooperative_matrix_type) shared-type(\"i32\" `->` type($result))")
  @Example("%r = spirv.NV.CooperativeMatrixLength : !spirv.nv.coopmatrix<16x8xf16, Subgroup>")
  interface NvCooperativeMatrixLengthOp extends NvMatrixOp, Int32AnswerOp {
    /** The type of the matrix. */
    @Attr
    NvCooperativeMatrixType cooperativeMatrixType();
  }
}
