package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.SameComponentType;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CooperativeMatrixReduce;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Conversion;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.internal.instruction.ArrayConversions;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.SpirvType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Instructions that map and reduce cooperative matrices, and that pass them through arrays. */
@Specification(ExtensionPages.QCOM_COOPERATIVE_MATRIX_CONVERSION)
public interface MatrixExtensions {
  /** Combines the elements of each row, of each column or of each block of two by two. */
  @Op(name = "EXT.CooperativeMatrixReduce", opcode = 5366)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX2)
  @Anchor("OpCooperativeMatrixReduceNV")
  @BytecodeLayout({})
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_REDUCTIONS_EXT)
  @SameComponentType
  @Format("$matrix `,` $reduce `,` $combine_func attr-dict `:` type(operands) `->` type(results)")
  @Example(
      """
      spirv.func @sum(%a: f32, %b: f32) -> f32 "None" {
        %r = spirv.FAdd %a, %b : f32
        spirv.ReturnValue %r : f32
      }
      spirv.func @rows(%m: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
        %r = spirv.EXT.CooperativeMatrixReduce %m, <Row>, @sum : !spirv.coopmatrix<8x8xf32,
          Subgroup, MatrixAcc> -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
        spirv.Return
      }""")
  interface ExtCooperativeMatrixReduceOp extends ValueOp {
    /** The matrix to reduce. */
    @Operand
    Value<CooperativeMatrixType> matrix();

    /** Which elements are combined. */
    @Attr
    Set<CooperativeMatrixReduce> reduce();

    /** The function that combines two elements. */
    @Attr
    @SymbolUse(FuncOp.class)
    @ConstantId
    String combineFunc();

    /** The combined values, repeated to fill the matrix. */
    @Result
    Value<CooperativeMatrixType> result();
  }

  /** Replaces each element with what a function makes of its row, its column and its value. */
  @Op(name = "EXT.CooperativeMatrixPerElementOp", opcode = 5369)
  @Specification(ExtensionPages.NV_COOPERATIVE_MATRIX2)
  @Anchor("OpCooperativeMatrixPerElementOpNV")
  @BytecodeLayout({})
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_PER_ELEMENT_OPERATIONS_EXT)
  @AllTypesMatch({"matrix", "result"})
  @Format("$matrix `,` $func `(` $arguments `)` attr-dict `:` type(operands)")
  @Example(
      """
      spirv.func @keep(%row: i32, %column: i32, %x: f32) -> f32 "None" {
        spirv.ReturnValue %x : f32
      }
      spirv.func @map(%m: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
        %r = spirv.EXT.CooperativeMatrixPerElementOp %m, @keep() : !spirv.coopmatrix<8x8xf32,
          Subgroup, MatrixAcc>
        spirv.Return
      }""")
  interface ExtCooperativeMatrixPerElementOpOp extends SpirvOp {
    /** The matrix to map. */
    @Operand
    Value<CooperativeMatrixType> matrix();

    /** The function, which takes a row, a column, an element and then {@code arguments}. */
    @Attr
    @SymbolUse(FuncOp.class)
    @ConstantId
    String func();

    /** Its further arguments. */
    @Operand
    @AnySpirvType
    List<Value<Type>> arguments();

    /** The new elements. */
    @Result
    Value<CooperativeMatrixType> result();
  }

  /** Makes something of an array that each invocation holds. */
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_CONVERSION_QCOM)
  @Pure
  interface FromArrayOp extends ValueOp {
    /** The array to read. */
    @Operand
    Value<ArrayType> sourceArray();
  }

  /** Builds a cooperative matrix from one row or column of each invocation. */
  @Op(name = "QCOM.CompositeConstructCoopMat", opcode = 4540)
  @Describe(member = "source_array", as = "This invocation's row or column.")
  @BinaryRule(value = ArrayConversions.MATRIX, brokenIf = ArrayConversions.UnfitMatrix.class)
  @BinaryRule(value = ArrayConversions.LINE, brokenIf = ArrayConversions.UnfitLine.class)
  @Example(
      """
      %r = spirv.QCOM.CompositeConstructCoopMat %row : !spirv.array<8 x f32>
          -> !spirv.coopmatrix<64x8xf32, Subgroup, MatrixA>""")
  interface QcomCompositeConstructCoopMatOp extends FromArrayOp, BlockBound {
    /** The matrix of all invocations' arrays. */
    @Result
    Value<CooperativeMatrixType> result();
  }

  /** Gives each invocation one row or column of a cooperative matrix. */
  @Op(name = "QCOM.CompositeExtractCoopMat", opcode = 4541)
  @BinaryRule(value = ArrayConversions.MATRIX, brokenIf = ArrayConversions.UnfitMatrix.class)
  @BinaryRule(value = ArrayConversions.LINE, brokenIf = ArrayConversions.UnfitLine.class)
  @Group("Cooperative matrices")
  @Requires(capabilities = Capability.COOPERATIVE_MATRIX_CONVERSION_QCOM)
  @Pure
  @Example(
      """
      %r = spirv.QCOM.CompositeExtractCoopMat %m : !spirv.coopmatrix<64x8xf32, Subgroup, MatrixA>
          -> !spirv.array<8 x f32>""")
  interface QcomCompositeExtractCoopMatOp extends ValueOp, BlockBound {
    /** The matrix to share out. */
    @Operand
    Value<CooperativeMatrixType> matrix();

    /** This invocation's row or column. */
    @Result
    Value<ArrayType> result();
  }

  /** Reads the bits of an array as an array of other numbers. */
  @Op(name = "QCOM.BitCastArray", opcode = 4497)
  @BinaryRule(value = ArrayConversions.BIT_CAST, brokenIf = ArrayConversions.UnfitBitCast.class)
  @Example(
      value =
          "%r = spirv.QCOM.BitCastArray %words : !spirv.array<1 x i32> -> !spirv.array<2 x f16>",
      given = "[0x40003C00]",
      gives = "[1.0, 2.0]")
  interface QcomBitCastArrayOp extends FromArrayOp {
    /** The same bits. */
    @Result
    Value<ArrayType> result();

    /** The first element holds the lowest bits. */
    @Evaluate
    default Datum reinterpret(Datum array) {
      Type from = sourceArray().type().elementType();
      Type to = result().type().elementType();
      long count = lengthOf(result().type());
      if (!SpirvType.isScalar(from)
          || !SpirvType.isScalar(to)
          || count * Scalars.width(to) != (long) array.parts().size() * Scalars.width(from)) {
        throw Refusal.noMeaning("both arrays must be of numbers, and have equally many bits");
      }
      Tensor all = Conversion.bitcast(PartData.joined(array.parts()), VectorType.of(to, count));
      return Aggregate.of(IntStream.range(0, all.size()).mapToObj(all::element).toList());
    }
  }

  /** Gives a run of an array's elements. */
  @Op(name = "QCOM.ExtractSubArray", opcode = 4542)
  @UndefinedIf("the run does not lie within `source_array`")
  @BinaryRule(value = ArrayConversions.RUN, brokenIf = ArrayConversions.UnfitRun.class)
  @Example(
      value =
          """
      %r = spirv.QCOM.ExtractSubArray %all, %start : !spirv.array<4 x f32>, i32
          -> !spirv.array<2 x f32>""",
      given = {"[0.5, 1.5, 2.5, 3.5]", "1"},
      gives = "[1.5, 2.5]")
  interface QcomExtractSubArrayOp extends FromArrayOp {
    /** Where the run starts. */
    @Operand
    @SpirvInteger
    Value<Type> index();

    /** The elements from {@code index} on, as many as its type holds. */
    @Result
    Value<ArrayType> result();

    @Evaluate
    default Datum extract(Datum array, @Signed long start) {
      long count = lengthOf(result().type());
      int first = PartData.checkIndex(array, start);
      return Aggregate.of(
          array.parts().subList(first, PartData.checkIndex(array, start + count - 1) + 1));
    }
  }

  private static long lengthOf(ArrayType type) {
    return type.partCount()
        .orElseThrow(() -> Refusal.noMeaning("the length of its result is specialized"));
  }
}
