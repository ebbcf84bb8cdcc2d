package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.instruction.DotProducts.DotOp;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.MatrixType;

/** Functions of whole vectors and matrices. */
public interface Geometry {
  /** The Euclidean length of a vector, or the magnitude of a scalar. */
  @Op(name = "Length", opcode = 66)
  @Group("Vectors and matrices")
  @Pure
  @TypesMatchWith(
      summary = "result type must match operand element type",
      from = "operand",
      to = "result",
      by = ElementTypeOf.class)
  @Format("$operand attr-dict `:` type($operand) `->` type($result)")
  @Example(
      value = "%r = spirv.GL.Length %v : vector<3xf32> -> f32",
      given = "[2.0, 3.0, 6.0]",
      gives = "7.0")
  interface LengthOp extends GlOp {
    /** The vector to measure. */
    @Operand
    @FloatOrVector
    Value<Type> operand();

    /** The square root of the sum of its squared components. */
    @Result
    @SpirvFloat
    Value<Type> result();

    @Evaluate
    static double length(Tensor x) {
      return Math.sqrt(DotOp.dot(x, x));
    }
  }

  /** The length of the line between two points. */
  @Op(name = "Distance", opcode = 67)
  @Group("Vectors and matrices")
  @Pure
  @AllTypesMatch({"p0", "p1"})
  @TypesMatchWith(
      summary = "result type must match operand element type",
      from = "p0",
      to = "result",
      by = ElementTypeOf.class)
  @Format("operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)")
  @Example(
      value = "%r = spirv.GL.Distance %a, %b : vector<3xf32>, vector<3xf32> -> f32",
      given = {"[1.0, 1.0, 1.0]", "[3.0, 4.0, 7.0]"},
      gives = "7.0")
  interface DistanceOp extends GlOp {
    /** One point. */
    @Operand
    @FloatOrVector
    Value<Type> p0();

    /** The other point. */
    @Operand
    @FloatOrVector
    Value<Type> p1();

    /** The length of {@code p0 - p1}. */
    @Result
    @SpirvFloat
    Value<Type> result();

    @Evaluate
    static double distance(Tensor from, Tensor to) {
      double sum = 0;
      for (int i = 0; i < from.size(); i++) {
        double difference = from.doubleAt(i) - to.doubleAt(i);
        sum += difference * difference;
      }
      return Math.sqrt(sum);
    }
  }

  /** The vector of length 1 that points the same way. */
  @Op(name = "Normalize", opcode = 69)
  @Group("Vectors and matrices")
  @Describe(member = "operand", as = "The vector that gives the direction.")
  @Describe(member = "result", as = "`operand` divided by its length.")
  @UndefinedIf("all components of `operand` are zero")
  @Example(
      value = "%y = spirv.GL.Normalize %x : vector<3xf32>",
      given = "[3.0, 0.0, -4.0]",
      gives = "[0.6, 0.0, -0.8]")
  interface NormalizeOp extends FloatUnaryOp {
    @Evaluate
    static Tensor normalize(Tensor x) {
      double length = LengthOp.length(x);
      Domain.exclude(length == 0, "the vector has no direction");
      return x.withDoubles(i -> x.doubleAt(i) / length);
    }
  }

  /** The cross product of two vectors of three components. */
  @Op(name = "Cross", opcode = 68)
  @Group("Vectors and matrices")
  @Describe(member = "lhs", as = "The left factor.")
  @Describe(member = "rhs", as = "The right factor. Exchanging the two negates the product.")
  @Describe(
      member = "result",
      as = "The vector at right angles to both, as long as the area that they span.")
  @Example(
      value = "%r = spirv.GL.Cross %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "[4.0, 5.0, 6.0]"},
      gives = "[-3.0, 6.0, -3.0]")
  @EvaluatedAs(dev.opdef.spirv.opencl.Geometry.CrossOp.class)
  interface CrossOp extends FloatBinaryOp {
    /** The operands and the result are vectors of three components. */
    @Verify
    default void hasThreeComponents(Diagnostics out) {
      out.require(
          Components.countOf(result().type()) == 3,
          "needs vectors of 3 components, but got '%s'",
          result().type());
    }
  }

  /** A normal, flipped if need be so that it points against an incident vector. */
  @Op(name = "FaceForward", opcode = 70)
  @Group("Vectors and matrices")
  @Describe(
      member = "result",
      as = "`normal` if `dot(reference, incident) < 0`, and otherwise `-normal`.")
  @Example(
      value = "%r = spirv.GL.FaceForward %n, %i, %reference : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "[0.0, 0.0, 1.0]", "[0.0, 1.0, 1.0]"},
      gives = "[-1.0, -2.0, -3.0]")
  interface FaceForwardOp extends FloatFunctionOp {
    /** The vector to give or to negate. */
    @Operand
    Value<Type> normal();

    /** The incident vector. */
    @Operand
    Value<Type> incident();

    /** The normal that decides: a negative dot product with the incident vector flips nothing. */
    @Operand
    Value<Type> reference();

    @Evaluate
    static Tensor face(Tensor normal, Tensor incident, Tensor reference) {
      return DotOp.dot(reference, incident) < 0
          ? normal
          : normal.withDoubles(i -> -normal.doubleAt(i));
    }
  }

  /** The direction of a ray after it has bounced off a surface. */
  @Op(name = "Reflect", opcode = 71)
  @Group("Vectors and matrices")
  @Describe(member = "lhs", as = "The ray's direction toward the surface.")
  @Describe(member = "rhs", as = "The surface's normal, of length 1.")
  @Describe(member = "result", as = "`lhs - 2 * dot(rhs, lhs) * rhs`.")
  @Example(
      value = "%r = spirv.GL.Reflect %a, %b : vector<3xf32>",
      given = {"[1.0, -2.0, 3.0]", "[0.0, 1.0, 0.0]"},
      gives = "[1.0, 2.0, 3.0]")
  interface ReflectOp extends FloatBinaryOp {
    @Evaluate
    static Tensor reflect(Tensor incident, Tensor normal) {
      double twice = 2 * DotOp.dot(normal, incident);
      return incident.withDoubles(i -> incident.doubleAt(i) - twice * normal.doubleAt(i));
    }
  }

  /** The direction of a ray after it has entered a surface, or zero under total reflection. */
  @Op(name = "Refract", opcode = 72)
  @Group("Vectors and matrices")
  @Pure
  @AllTypesMatch({"incident", "normal", "result"})
  @Format("operands attr-dict `:` type($result) `,` type($eta)")
  @Example(
      value = "%r = spirv.GL.Refract %i, %n, %eta : vector<3xf32>, f32",
      given = {"[0.8, -0.6, 0.0]", "[0.0, 1.0, 0.0]", "0.75"},
      gives = "[0.6, -0.8, 0.0]")
  interface RefractOp extends GlOp {
    /** The ray's direction, of length 1. */
    @Operand
    @FloatOrVector
    Value<Type> incident();

    /** The surface's normal, of length 1. */
    @Operand
    @FloatOrVector
    Value<Type> normal();

    /** The index of refraction before the surface, divided by the one behind it. */
    @Operand
    @SpirvFloat
    Value<Type> eta();

    /** The new direction. */
    @Result
    @FloatOrVector
    Value<Type> result();

    @Evaluate
    static Tensor refract(Tensor incident, Tensor normal, double eta) {
      double cosine = DotOp.dot(normal, incident);
      double k = 1 - eta * eta * (1 - cosine * cosine);
      double bend = eta * cosine + Math.sqrt(k);
      return incident.withDoubles(
          i -> k < 0 ? 0 : eta * incident.doubleAt(i) - bend * normal.doubleAt(i));
    }
  }

  /** A function of a square matrix. */
  @Group("Vectors and matrices")
  @Pure
  interface SquareMatrixOp extends GlOp {
    /** A square matrix. */
    @Operand
    Value<MatrixType> operand();

    /** {@code operand} has as many rows as columns. */
    @Verify
    default void isSquare(Diagnostics out) {
      MatrixType matrix = operand().type();
      out.require(
          matrix.rows() == matrix.columns(),
          "needs a square matrix, but got %s columns of %s rows",
          matrix.columns(),
          matrix.rows());
    }
  }

  /** The determinant of a square matrix. */
  @Op(name = "Determinant", opcode = 33)
  @Format("$operand attr-dict `:` qualified(type($operand)) `->` type($result)")
  @Example(
      value = "%r = spirv.GL.Determinant %m : !spirv.matrix<3 x vector<3xf32>> -> f32",
      given = "[[2.0, 1.0, 1.0], [1.0, 3.0, 2.0], [1.0, 0.0, 0.0]]",
      gives = "-1.0")
  interface DeterminantOp extends SquareMatrixOp {
    /** Its determinant, which is zero if it has no inverse. */
    @Result
    @SpirvFloat
    Value<Type> result();

    /** The result has the type of the matrix's elements. */
    @Infer
    default Type resultType() {
      return operand().type().elementType();
    }

    @Evaluate
    static double determinant(Aggregate matrix) {
      return Cofactors.determinant(matrix.toColumns());
    }
  }

  /** The inverse of a square matrix. */
  @Op(name = "MatrixInverse", opcode = 34)
  @SameOperandsAndResultType
  @Format("$operand `:` qualified(type($operand)) attr-dict")
  @UndefinedIf("`operand` is singular, or nearly so")
  @Example(
      value = "%r = spirv.GL.MatrixInverse %m : !spirv.matrix<2 x vector<2xf32>>",
      given = "[[1.0, 2.0], [3.0, 4.0]]",
      gives = "[[-2.0, 1.0], [1.5, -0.5]]")
  interface MatrixInverseOp extends SquareMatrixOp {
    /** The matrix whose product with {@code operand} is the identity. */
    @Result
    Value<MatrixType> result();

    @Evaluate
    default Aggregate invert(Aggregate matrix) {
      return Aggregate.ofColumns(
          result().type().elementType(), Cofactors.inverse(matrix.toColumns()));
    }
  }
}
