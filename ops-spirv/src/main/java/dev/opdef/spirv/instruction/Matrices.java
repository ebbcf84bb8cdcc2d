package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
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
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.IeeeInBinary;
import dev.opdef.spirv.constraint.Numerical;
import dev.opdef.spirv.constraint.SameComponentType;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.internal.eval.Products;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.MatrixType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Linear algebra on float vectors and on matrices, which are lists of columns. */
public interface Matrices {
  /** Turns the columns of a matrix into rows. */
  @Op(name = "Transpose", opcode = 84)
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @Example(
      value =
          """
      %r = spirv.Transpose %m : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>""",
      given = "[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]",
      gives = "[[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]")
  interface TransposeOp extends ValueOp {
    /** A matrix of C columns and R rows. */
    @Operand
    Value<MatrixType> matrix();

    /** A matrix of R columns and C rows. */
    @Result
    Value<MatrixType> result();

    /**
     * The result has a column for each row of {@code matrix}, and a row for each of its columns.
     */
    @Infer
    default Type resultType() {
      MatrixType matrix = matrix().type();
      return SpirvTypes.matrix(
          matrix.rows(), VectorType.of(matrix.elementType(), matrix.columns()));
    }

    @Evaluate
    static Aggregate transpose(Aggregate matrix) {
      List<Datum> columns = matrix.parts();
      return Aggregate.of(
          IntStream.range(0, PartData.count(columns.get(0)))
              .mapToObj(
                  row ->
                      PartData.joined(
                          columns.stream().map(column -> PartData.get(column, row)).toList()))
              .toList());
    }
  }

  /** Multiplies each component of a vector by one float. */
  @Op(name = "VectorTimesScalar", opcode = 142)
  @Group("Matrices")
  @Pure
  @AllTypesMatch({"vector", "result"})
  @AllElementTypesMatch({"vector", "scalar"})
  @IeeeInBinary
  @Format("operands attr-dict `:` `(` type(operands) `)` `->` type($result)")
  @Example(
      value = "%r = spirv.VectorTimesScalar %v, %s : (vector<4xf32>, f32) -> vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, 4.0]", "0.5"},
      gives = "[0.5, 1.0, 1.5, 2.0]")
  interface VectorTimesScalarOp extends SpirvOp {
    /** The vector to scale. */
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

    @Evaluate
    static double scale(double component, double factor) {
      return component * factor;
    }
  }

  /** Multiplies each element of a matrix by one number. */
  @Op(name = "MatrixTimesScalar", opcode = 143)
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @AllTypesMatch({"matrix", "result"})
  @SameComponentType
  @IeeeInBinary
  @Format("operands attr-dict `:` type($matrix) `,` type($scalar)")
  @Example(
      value = "%r = spirv.MatrixTimesScalar %m, %s : !spirv.matrix<2 x vector<3xf32>>, f32",
      given = {"[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]", "2.0"},
      gives = "[[2.0, 4.0, 6.0], [8.0, 10.0, 12.0]]")
  @EvaluatedAs(VectorTimesScalarOp.class)
  interface MatrixTimesScalarOp extends SpirvOp {
    /** The matrix to scale. */
    @Operand
    @AnyOf({MatrixType.class, AnyCooperativeMatrixType.class})
    Value<Type> matrix();

    /** The factor. */
    @Operand
    @Numerical
    Value<Type> scalar();

    /** The scaled matrix. */
    @Result
    Value<Type> result();

    /** Multiplies an element of a cooperative matrix. */
    @Evaluate
    static long scale(long element, long factor) {
      return element * factor;
    }

    @Evaluate
    default Aggregate scale(Aggregate matrix, double factor) {
      double[][] scaled =
          Arrays.stream(matrix.toColumns())
              .map(column -> Arrays.stream(column).map(each -> each * factor).toArray())
              .toArray(double[][]::new);
      return Aggregate.ofColumns(scalar().type(), scaled);
    }
  }

  /** Multiplies vectors and matrices of one type of float. */
  @Group("Matrices")
  @Requires(capabilities = Capability.MATRIX)
  @Pure
  @SameComponentType
  @IeeeInBinary
  interface MatrixProductOp extends ValueOp {}

  /** Multiplies a row vector by a matrix. */
  @Op(name = "VectorTimesMatrix", opcode = 144)
  @Example(
      value =
          """
      %r = spirv.VectorTimesMatrix %v, %m : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>>
          -> vector<2xf32>""",
      given = {"[1.0, 10.0, 100.0]", "[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]"},
      gives = "[321.0, 654.0]")
  interface VectorTimesMatrixOp extends MatrixProductOp {
    /** The row vector on the left. */
    @Operand
    @FloatVector
    Value<VectorType> vector();

    /** The matrix on the right. */
    @Operand
    Value<MatrixType> matrix();

    /** The dot product of {@code vector} with each column. */
    @Result
    @FloatVector
    Value<VectorType> result();

    /**
     * {@code vector} has a component for each row of {@code matrix}, and the result has one for
     * each column.
     */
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

    /** Rounds each sum once. */
    @Evaluate
    static Tensor multiply(Tensor vector, Aggregate matrix) {
      return Products.vector(
          vector.elementType(), Products.dots(matrix.toColumns(), vector.toDoubleArray()));
    }
  }

  /** Multiplies a matrix by a column vector. */
  @Op(name = "MatrixTimesVector", opcode = 145)
  @Example(
      value =
          """
      %r = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32>
          -> vector<3xf32>""",
      given = {"[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]", "[1.0, 10.0]"},
      gives = "[41.0, 52.0, 63.0]")
  interface MatrixTimesVectorOp extends MatrixProductOp {
    /** The matrix on the left. */
    @Operand
    Value<MatrixType> matrix();

    /** The column vector on the right. */
    @Operand
    @FloatVector
    Value<VectorType> vector();

    /** The dot product of each row with {@code vector}. */
    @Result
    @FloatVector
    Value<VectorType> result();

    /**
     * {@code vector} has a component for each column of {@code matrix}, and the result has one for
     * each row.
     */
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

    /** Rounds each sum once. */
    @Evaluate
    static Tensor multiply(Aggregate matrix, Tensor vector) {
      double[][] rows = Products.transposed(matrix.toColumns());
      return Products.vector(vector.elementType(), Products.dots(rows, vector.toDoubleArray()));
    }
  }

  /** Multiplies two matrices. */
  @Op(name = "MatrixTimesMatrix", opcode = 146)
  @Example(
      value =
          """
      %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>,
          !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<3xf32>>""",
      given = {"[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]", "[[1.0, 10.0], [0.0, -1.0]]"},
      gives = "[[41.0, 52.0, 63.0], [-4.0, -5.0, -6.0]]")
  interface MatrixTimesMatrixOp extends MatrixProductOp {
    /** The left factor. */
    @Operand(name = "leftmatrix")
    Value<MatrixType> leftMatrix();

    /** The right factor. */
    @Operand(name = "rightmatrix")
    Value<MatrixType> rightMatrix();

    /** The dot product of each left row with each right column. */
    @Result
    Value<MatrixType> result();

    /**
     * {@code leftmatrix} has as many columns as {@code rightmatrix} has rows. The result has the
     * rows of the former and the columns of the latter.
     */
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

    /** Rounds each sum once. */
    @Evaluate
    default Aggregate multiply(Aggregate left, Aggregate right) {
      return Aggregate.ofColumns(
          result().type().elementType(), Products.product(left.toColumns(), right.toColumns()));
    }
  }

  /** Multiplies a column vector by a row vector, which gives a matrix. */
  @Op(name = "OuterProduct", opcode = 147)
  @Example(
      value =
          """
      %r = spirv.OuterProduct %a, %b : vector<3xf32>, vector<2xf32> -> !spirv.matrix<2 x
          vector<3xf32>>""",
      given = {"[1.0, 2.0, 3.0]", "[1.0, 10.0]"},
      gives = "[[1.0, 2.0, 3.0], [10.0, 20.0, 30.0]]")
  interface OuterProductOp extends MatrixProductOp {
    /** The column vector. */
    @Operand
    @FloatVector
    Value<VectorType> vector1();

    /** The row vector. */
    @Operand
    @FloatVector
    Value<VectorType> vector2();

    /** The product of each pair of components. */
    @Result
    Value<MatrixType> result();

    /**
     * Each vector has at most four components. The result has a column of the type of {@code
     * vector1} for each component of {@code vector2}.
     */
    @Infer
    default Type resultType(Diagnostics out) {
      long columns = vector2().type().dim(0);
      out.require(
          columns <= 4 && vector1().type().dim(0) <= 4,
          "each vector must have at most 4 components");
      return SpirvTypes.matrix((int) columns, vector1().type());
    }

    @Evaluate
    static Aggregate multiply(Tensor column, Tensor row) {
      double[][] left = {column.toDoubleArray()};
      double[][] right = Products.transposed(new double[][] {row.toDoubleArray()});
      return Aggregate.ofColumns(column.elementType(), Products.product(left, right));
    }
  }
}
