package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.Numerical;
import dev.opdef.spirv.constraint.SameComponentType;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.MatrixType;

/** Linear algebra on float vectors and on matrices, which are lists of columns. */
public interface Matrices {
  /** Turns the columns of a matrix into rows. */
  @Op(name = "Transpose", opcode = 84)
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @Example(
      """
      %r = spirv.Transpose %m : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>""")
  interface TransposeOp extends ValueOp {
    /** The matrix. */
    @Operand
    Value<MatrixType> matrix();

    /** Its transpose. */
    @Result
    Value<MatrixType> result();

    /** Returns the matrix type with rows and columns swapped. */
    @Infer
    default Type resultType() {
      MatrixType matrix = matrix().type();
      return SpirvTypes.matrix(
          matrix.rows(), VectorType.of(matrix.elementType(), matrix.columns()));
    }
  }

  /** Multiplies each component of a vector by one float. */
  @Op(name = "VectorTimesScalar", opcode = 142)
  @Group("Matrices")
  @Pure
  @AllTypesMatch({"vector", "result"})
  @AllElementTypesMatch({"vector", "scalar"})
  @Format("operands attr-dict `:` `(` type(operands) `)` `->` type($result)")
  @Example("%r = spirv.VectorTimesScalar %v, %s : (vector<4xf32>, f32) -> vector<4xf32>")
  interface VectorTimesScalarOp extends SpirvOp {
    /** The vector. */
    @Operand
    @FloatVector
    Value<VectorType> vector();

    /** The factor. */
    @Operand
    @SpirvFloat
    Value<Type> scalar();

    /** The scaled vector. */
    @Result
    @FloatVector
    Value<VectorType> result();
  }

  /** Multiplies each element of a matrix by one number. */
  @Op(name = "MatrixTimesScalar", opcode = 143)
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @AllTypesMatch({"matrix", "result"})
  @SameComponentType
  @Format("operands attr-dict `:` type($matrix) `,` type($scalar)")
  @Example("%r = spirv.MatrixTimesScalar %m, %s : !spirv.matrix<3 x vector<3xf32>>, f32")
  interface MatrixTimesScalarOp extends SpirvOp {
    /** The matrix. */
    @Operand
    @AnyOf({MatrixType.class, CooperativeMatrixType.class})
    Value<Type> matrix();

    /** The factor. */
    @Operand
    @Numerical
    Value<Type> scalar();

    /** The scaled matrix. */
    @Result
    Value<Type> result();
  }

  /** Multiplies vectors and matrices of one type of float. */
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @SameComponentType
  interface MatrixProductOp extends ValueOp {}

  /** Multiplies a row vector by a matrix. */
  @Op(name = "VectorTimesMatrix", opcode = 144)
  @Example(
      """
      %r = spirv.VectorTimesMatrix %v, %m : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>>
          -> vector<2xf32>""")
  interface VectorTimesMatrixOp extends MatrixProductOp {
    /** A component for each row. */
    @Operand
    @FloatVector
    Value<VectorType> vector();

    /** The matrix. */
    @Operand
    Value<MatrixType> matrix();

    /** A component for each column. */
    @Result
    @FloatVector
    Value<VectorType> result();

    /** Returns a vector as long as a row. */
    @Infer
    default Type resultType(Diagnostics out) {
      MatrixType matrix = matrix().type();
      out.require(
          vector().type().dim(0) == matrix.rows(),
          "the vector must have a component for each of the matrix's %s rows, but is '%s'",
          matrix.rows(),
          vector().type());
      return VectorType.of(matrix.elementType(), matrix.columns());
    }
  }

  /** Multiplies a matrix by a column vector. */
  @Op(name = "MatrixTimesVector", opcode = 145)
  @Example(
      """
      %r = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32>
          -> vector<3xf32>""")
  interface MatrixTimesVectorOp extends MatrixProductOp {
    /** The matrix. */
    @Operand
    Value<MatrixType> matrix();

    /** A component for each column. */
    @Operand
    @FloatVector
    Value<VectorType> vector();

    /** A component for each row. */
    @Result
    @FloatVector
    Value<VectorType> result();

    /** Returns the type of a column. */
    @Infer
    default Type resultType(Diagnostics out) {
      MatrixType matrix = matrix().type();
      out.require(
          vector().type().dim(0) == matrix.columns(),
          "the vector must have a component for each of the matrix's %s columns, but is '%s'",
          matrix.columns(),
          vector().type());
      return matrix.columnType();
    }
  }

  /** Multiplies two matrices. */
  @Op(name = "MatrixTimesMatrix", opcode = 146)
  @Example(
      """
      %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>,
          !spirv.matrix<4 x vector<2xf32>> -> !spirv.matrix<4 x vector<3xf32>>""")
  interface MatrixTimesMatrixOp extends MatrixProductOp {
    /** The matrix that gives the rows. */
    @Operand(name = "leftmatrix")
    Value<MatrixType> leftMatrix();

    /** The matrix that gives the columns. */
    @Operand(name = "rightmatrix")
    Value<MatrixType> rightMatrix();

    /** The product. */
    @Result
    Value<MatrixType> result();

    /** Returns a matrix with the left one's rows and the right one's columns. */
    @Infer
    default Type resultType(Diagnostics out) {
      MatrixType left = leftMatrix().type();
      MatrixType right = rightMatrix().type();
      out.require(
          left.columns() == right.rows(),
          "the left matrix has %s columns, but the right matrix has %s rows",
          left.columns(),
          right.rows());
      return SpirvTypes.matrix(right.columns(), left.columnType());
    }
  }

  /** Multiplies a column vector by a row vector, which gives a matrix. */
  @Op(name = "OuterProduct", opcode = 147)
  @Example(
      """
      %r = spirv.OuterProduct %a, %b : vector<3xf32>, vector<2xf32> -> !spirv.matrix<2 x
          vector<3xf32>>""")
  interface OuterProductOp extends MatrixProductOp {
    /** The column. */
    @Operand
    @FloatVector
    Value<VectorType> vector1();

    /** The row. */
    @Operand
    @FloatVector
    Value<VectorType> vector2();

    /** The product of each pair of components. */
    @Result
    Value<MatrixType> result();

    /** Returns a matrix with a column for each component of the row. */
    @Infer
    default Type resultType(Diagnostics out) {
      long columns = vector2().type().dim(0);
      out.require(
          columns <= 4 && vector1().type().dim(0) <= 4,
          "each vector must have at most 4 components");
      return SpirvTypes.matrix((int) columns, vector1().type());
    }
  }
}
