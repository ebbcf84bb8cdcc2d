package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.constraint.MemoryOperands;
import dev.opdef.spirv.constraint.SameComponentType;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CooperativeMatrixLayout;
import dev.opdef.spirv.enums.CooperativeMatrixOperands;
import dev.opdef.spirv.enums.MemoryAccess;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Buffers;
import dev.opdef.spirv.internal.instruction.MatrixProducts;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.MemoryEncoding;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Instructions on matrices whose elements are spread over the invocations of a scope. */
public interface CooperativeMatrices {
  /** Moves a cooperative matrix from or to memory. */
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_KHR)
  @Encoding(MemoryEncoding.class)
  @TakesSpecConstants("matrix_layout")
  @HasMemoryScope
  interface MatrixTransferOp extends SpirvOp, BlockBound {
    /** Where the first element is. */
    @Operand
    Value<PointerLikeType> pointer();

    /** Whether rows or columns lie together. */
    @Attr
    @ConstantId
    CooperativeMatrixLayout matrixLayout();

    /** The distance between rows or columns, counted in the pointee type. */
    @Operand
    @SpirvInteger
    Value<Type> stride();

    /** Flags for the access, such as {@code Volatile} or {@code Aligned}. */
    @Attr
    Optional<Set<MemoryAccess>> memoryOperand();

    /** The address's alignment in bytes, for the flag {@code Aligned}. */
    @Attr
    Optional<Integer> alignment();

    /** If {@code pointer} is typed, it leads to a scalar or a vector. */
    @Verify
    default void leadsToNumbers(Diagnostics out) {
      Buffers.requireNumbers(pointer().type(), out);
    }
  }

  /** Reads a cooperative matrix from memory. All invocations of its scope must do so together. */
  @Op(name = "KHR.CooperativeMatrixLoad", opcode = 4457)
  @Specification(ExtensionPages.KHR_COOPERATIVE_MATRIX)
  @BytecodeLayout({"alignment?", "matrix_layout", "memory_operand?"})
  @Reads("pointer")
  @MemoryOperands(
      access = "memory_operand",
      alignment = "alignment",
      visibleScope = "visible_scope")
  @TakesSpecConstants("visible_scope")
  @Format(
      """
      $pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^ (`,` $alignment^)?)? attr-dict
      `:` type(operands) `->` qualified(type($result))""")
  @Example(
      """
      %r = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor> : !spirv.ptr<f16,
          StorageBuffer>, i32 -> !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>""")
  @Example(
      caption = "With memory operands.",
      value =
          """
          %r = spirv.KHR.CooperativeMatrixLoad %p, %stride, <ColumnMajor>, <Volatile|Aligned>, 16
              : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>""")
  interface KhrCooperativeMatrixLoadOp extends MatrixTransferOp, ConditionallyVolatile {
    /** Whose writes a read sees, for the flag MakePointerVisible. */
    @Attr
    @ConstantId
    Optional<Scope> visibleScope();

    /** The matrix that is read. */
    @Result
    Value<CooperativeMatrixType> result();

    /** It is volatile by its flags, or by the decorations of what it reads. */
    @Override
    default boolean isVolatileAccess() {
      return Volatility.ofAccess(pointer(), memoryOperand());
    }
  }

  /** Writes a cooperative matrix to memory. All invocations of its scope must do so together. */
  @Op(name = "KHR.CooperativeMatrixStore", opcode = 4458)
  @Specification(ExtensionPages.KHR_COOPERATIVE_MATRIX)
  @BytecodeLayout({"alignment?", "matrix_layout", "memory_operand?"})
  @Order({"pointer", "object"})
  @Writes("pointer")
  @MemoryOperands(
      access = "memory_operand",
      alignment = "alignment",
      availableScope = "available_scope")
  @TakesSpecConstants("available_scope")
  @Format(
      """
      $pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^ (`,`
      $alignment^)?)? attr-dict `:` type(operands)""")
  @Example(
      """
      spirv.KHR.CooperativeMatrixStore %p, %m, %stride, <ColumnMajor>, <Aligned>, 16
          : !spirv.ptr<f32, StorageBuffer>, !spirv.coopmatrix<16x8xf32, Subgroup, MatrixAcc>, i32""")
  interface KhrCooperativeMatrixStoreOp extends MatrixTransferOp {
    /** Whom a write reaches, for the flag MakePointerAvailable. */
    @Attr
    @ConstantId
    Optional<Scope> availableScope();

    /** The matrix to write. */
    @Operand
    Value<CooperativeMatrixType> object();
  }

  /** Multiplies two cooperative matrices and adds a third. */
  @Op(name = "KHR.CooperativeMatrixMulAdd", opcode = 4459)
  @Specification(ExtensionPages.KHR_COOPERATIVE_MATRIX)
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_KHR)
  @Pure
  @Format(
      """
      $a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` qualified(type($a)) `,`
      qualified(type($b)) `->` shared-type(type($c) `->` type($result))""")
  @Example(
      """
      %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<16x8xf16, Subgroup,
          MatrixA>, !spirv.coopmatrix<8x4xf16, Subgroup, MatrixB> -> !spirv.coopmatrix<16x4xf32,
          Subgroup, MatrixAcc>""")
  @Example(
      caption = "Signed integers, with a sum that saturates.",
      value =
          """
          %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|BSigned|AccSat>
              : !spirv.coopmatrix<16x8xi8, Subgroup, MatrixA>, !spirv.coopmatrix<8x4xi8, Subgroup, MatrixB>
              -> !spirv.coopmatrix<16x4xi32, Subgroup, MatrixAcc>""")
  interface KhrCooperativeMatrixMulAddOp extends SpirvOp, BlockBound {
    /** The left factor, M by K. */
    @Operand
    Value<CooperativeMatrixType> a();

    /** The right factor, K by N. */
    @Operand
    Value<CooperativeMatrixType> b();

    /** The addend, M by N. */
    @Operand
    Value<CooperativeMatrixType> c();

    /** For integers: which matrices are signed, and whether the sum saturates. */
    @Attr
    Optional<Set<CooperativeMatrixOperands>> matrixOperands();

    /** {@code a * b + c}, M by N. */
    @Result
    Value<CooperativeMatrixType> result();

    /** By default the result has the type of {@code c}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return c().type();
    }

    /**
     * {@code a} has the use {@code MatrixA}, {@code b} has {@code MatrixB}, and {@code c} and the
     * result have {@code MatrixAcc}. All four have one scope.
     *
     * <p>{@code a} is M by K, {@code b} is K by N, and {@code c} and the result are M by N.
     *
     * <p>{@code matrix_operands} has flags only if {@code a}, {@code b} and {@code c} all hold
     * integers.
     */
    @Verify
    default void matricesFit(Diagnostics out) {
      MatrixProducts.verify(a().type(), b().type(), c().type(), result().type(), out);
      out.require(
          matrixOperands().orElse(Set.of()).isEmpty()
              || Stream.of(a(), b(), c())
                  .allMatch(matrix -> matrix.type().elementType() instanceof IntegerType),
          "matrix operands require all matrices to hold integers");
    }
  }

  /** Gives the number of a cooperative matrix's elements that each invocation holds. */
  @Op(name = "KHR.CooperativeMatrixLength", opcode = 4460)
  @Specification(ExtensionPages.KHR_COOPERATIVE_MATRIX)
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_KHR)
  @Pure
  @UsableInSpecConstantOp
  @Format(
      """
      attr-dict `:` custom<MatrixType>($cooperative_matrix_type)
      shared-type("i32" `->` type($result))""")
  @Describe(
      member = "result",
      as = "How many elements `spirv.CompositeExtract` can reach in one invocation.")
  @Example(
      """
      %r = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>""")
  interface KhrCooperativeMatrixLengthOp extends Int32AnswerOp {
    /** The type of the matrix. */
    @Attr
    CooperativeMatrixType cooperativeMatrixType();

    /**
     * Refuses any other type where it stands, sooner than the verifier would.
     *
     * @hidden
     */
    static void parseMatrixType(Parser parser, Consumer<CooperativeMatrixType> matrix) {
      matrix.accept(parser.type(CooperativeMatrixType.class));
    }

    /**
     * Writes the type in full.
     *
     * @hidden
     */
    @Lossless
    @Written("!spirv.coopmatrix<...>")
    static void printMatrixType(Printer printer, CooperativeMatrixType matrix) {
      printer.type(matrix);
    }
  }

  /** Turns an accumulator into a factor for the next multiplication. */
  @Group("Cooperative matrices")
  @Pure
  @SameComponentType
  interface MatrixConversionOp extends ValueOp, BlockBound {
    /** The matrix in its old use. */
    @Operand
    Value<CooperativeMatrixType> matrix();

    /** The matrix in its new use. */
    @Result
    Value<CooperativeMatrixType> result();
  }

  /** Gives a cooperative matrix another use, and keeps its elements. */
  @Op(name = "EXT.CooperativeMatrixConvertUse", opcode = 5293)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX2)
  @Anchor("OpCooperativeMatrixConvertNV")
  @Requires(
      capabilities = {
        Capability.COOPERATIVE_MATRIX_CONVERSIONS_EXT,
        Capability.COOPERATIVE_MATRIX_CONVERSIONS_NV
      })
  @SameOperandsAndResultShape
  @BinaryRule(
      value = "exactly one of the two matrices is an accumulator",
      brokenIf = CooperativeConditions.KeepsRole.class)
  @Example(
      """
      %r = spirv.EXT.CooperativeMatrixConvertUse %m : !spirv.coopmatrix<16x8xf16, Subgroup,
          MatrixAcc> -> !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>""")
  interface ExtCooperativeMatrixConvertUseOp extends MatrixConversionOp {}

  /** Transposes an accumulator into a right factor. */
  @Op(name = "NV.CooperativeMatrixTranspose", opcode = 5390)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX2)
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_CONVERSIONS_NV)
  @BinaryRule(
      value = "the matrix is a MatrixAcc, and the result a MatrixB",
      brokenIf = CooperativeConditions.NoAccumulatorToRightFactor.class)
  @Example(
      """
      %r = spirv.NV.CooperativeMatrixTranspose %m : !spirv.coopmatrix<16x8xf16, Subgroup,
          MatrixAcc> -> !spirv.coopmatrix<8x16xf16, Subgroup, MatrixB>""")
  interface NvCooperativeMatrixTransposeOp extends MatrixConversionOp {}

  /** Gives the row and the column of one of the elements that this invocation holds. */
  @Op(name = "EXT.CooperativeMatrixGetCoordinate", opcode = 5363)
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_GET_COORDINATE_EXT)
  @Pure
  @Example(
      """
      %r = spirv.EXT.CooperativeMatrixGetCoordinate %m, %i : !spirv.coopmatrix<16x8xf16, Subgroup,
          MatrixA>, i32 -> vector<2xi32>""")
  interface ExtCooperativeMatrixGetCoordinateOp extends ValueOp {
    /** The matrix that holds the element. */
    @Operand
    Value<CooperativeMatrixType> matrix();

    /** The element, among this invocation's. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** Its row and column. */
    @Result
    @Int32Pair
    Value<VectorType> result();

    /** By default the result is {@code vector<2xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 2);
    }
  }
}
