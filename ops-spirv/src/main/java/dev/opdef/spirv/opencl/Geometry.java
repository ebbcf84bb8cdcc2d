package dev.opdef.spirv.opencl;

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
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.SpirvFloat;
import dev.opdef.spirv.internal.opencl.Lanes;
import dev.opdef.spirv.rule.Components;
import java.util.Arrays;

/** Functions of whole vectors. */
public interface Geometry {
  /** Gives a float for points of up to four dimensions. */
  @Group("Geometry")
  @Pure
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  interface MeasureOp extends ClOp {
    /** The measure, of the type of the components. */
    @Result
    @SpirvFloat
    Value<Type> result();

    /** The result has the type of the components. */
    @Infer
    default Type resultType() {
      return Components.typeOf(operand(0).type());
    }

    /** A point has at most four components. */
    @Verify
    default void hasFewComponents(Diagnostics out) {
      Lanes.requireCount(operand(0).type(), out, 1, 2, 3, 4);
    }
  }

  /** Measures a vector. */
  interface NormOp extends MeasureOp {
    /** The vector, or a scalar. */
    @Operand
    @FloatOrVector
    Value<Type> p();
  }

  /** Measures the line between two points. */
  @AllTypesMatch({"p0", "p1"})
  interface SeparationOp extends MeasureOp {
    /** One point. */
    @Operand
    @FloatOrVector
    Value<Type> p0();

    /** The other point. */
    @Operand
    @FloatOrVector
    Value<Type> p1();
  }

  /** Scales a vector to the length 1. */
  @Group("Geometry")
  @Describe(member = "x", as = "The vector, or a scalar.")
  interface UnitVectorOp extends FloatOp, UnaryOp {
    /** The vector has at most four components. */
    @Verify
    default void hasFewComponents(Diagnostics out) {
      Lanes.requireCount(x().type(), out, 1, 2, 3, 4);
    }
  }

  /** The Euclidean length of a vector, without overflow on the way. */
  @Op(name = "length", opcode = 106)
  @Example(
      value = "%r = spirv.CL.length %p : vector<2xf32> -> f32",
      given = "[3.0, 4.0]",
      gives = "5.0")
  interface LengthOp extends NormOp {
    @Evaluate
    static double length(Tensor p) {
      return norm(p.toDoubleArray());
    }
  }

  /** The length of the line between two points. */
  @Op(name = "distance", opcode = 105)
  @Example(
      value = "%r = spirv.CL.distance %a, %b : vector<2xf32>, vector<2xf32> -> f32",
      given = {"[1.0, 1.0]", "[4.0, 5.0]"},
      gives = "5.0")
  interface DistanceOp extends SeparationOp {
    @Evaluate
    static double distance(Tensor from, Tensor to) {
      double[] line = new double[from.size()];
      Arrays.setAll(line, i -> to.doubleAt(i) - from.doubleAt(i));
      return norm(line);
    }
  }

  /**
   * The vector of length 1 that points the same way. The zero vector gives itself, and beside an
   * infinity a finite component counts as zero.
   */
  @Op(name = "normalize", opcode = 107)
  @Example(
      value = "%r = spirv.CL.normalize %x : vector<2xf32>",
      given = "[3.0, -4.0]",
      gives = "[0.6, -0.8]")
  interface NormalizeOp extends UnitVectorOp {
    @Evaluate
    static Tensor normalize(Tensor x) {
      double largest = Arrays.stream(x.toDoubleArray()).map(Math::abs).reduce(0, Math::max);
      if (largest == 0) {
        return x;
      }
      double[] scaled =
          Arrays.stream(x.toDoubleArray())
              .map(each -> Math.abs(each) == largest ? Math.signum(each) : each / largest)
              .toArray();
      double length = norm(scaled);
      return x.withDoubles(i -> scaled[i] / length);
    }
  }

  /** The length of a vector, with a square root as rough as {@code half_sqrt}. */
  @Op(name = "fast_length", opcode = 109)
  @EvaluatedAs(LengthOp.class)
  @Example(
      value = "%r = spirv.CL.fast_length %p : vector<2xf32> -> f32",
      given = "[3.0, 4.0]",
      gives = "5.0")
  interface FastLengthOp extends NormOp {}

  /** The distance between two points, as {@code fast_length} measures it. */
  @Op(name = "fast_distance", opcode = 108)
  @EvaluatedAs(DistanceOp.class)
  @Example(
      value = "%r = spirv.CL.fast_distance %a, %b : vector<2xf32>, vector<2xf32> -> f32",
      given = {"[1.0, 1.0]", "[4.0, 5.0]"},
      gives = "5.0")
  interface FastDistanceOp extends SeparationOp {}

  /** As {@code normalize}, with a root as rough as {@code half_rsqrt}. */
  @Op(name = "fast_normalize", opcode = 110)
  @UndefinedIf("the sum of the squares overflows")
  @Example(
      value = "%r = spirv.CL.fast_normalize %x : vector<2xf32>",
      given = "[3.0, -4.0]",
      gives = "[0.6, -0.8]")
  interface FastNormalizeOp extends UnitVectorOp {
    @Evaluate
    static Tensor normalize(Tensor x, @Of("result") FloatType type) {
      double length = LengthOp.length(x);
      Undefined.unless(
          !Double.isInfinite(Scalars.round(length * length, type)),
          "the sum of the squares overflows");
      return NormalizeOp.normalize(x);
    }
  }

  /**
   * The cross product of two vectors of three components. A fourth is ignored, and is zero in the
   * result.
   */
  @Op(name = "cross", opcode = 104)
  @Group("Geometry")
  @Example(
      value = "%r = spirv.CL.cross %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "[4.0, 5.0, 6.0]"},
      gives = "[-3.0, 6.0, -3.0]")
  interface CrossOp extends FloatOp {
    /** The vector on the left. */
    @Operand
    Value<Type> p0();

    /** The vector on the right. */
    @Operand
    Value<Type> p1();

    /** The vectors have three or four components. */
    @Verify
    default void hasThreeOrFourComponents(Diagnostics out) {
      Lanes.requireCount(result().type(), out, 3, 4);
    }

    @Evaluate
    static Tensor cross(Tensor a, Tensor b) {
      return a.withDoubles(
          i ->
              i == 3
                  ? 0
                  : a.doubleAt((i + 1) % 3) * b.doubleAt((i + 2) % 3)
                      - b.doubleAt((i + 1) % 3) * a.doubleAt((i + 2) % 3));
    }
  }

  private static double norm(double[] components) {
    return Arrays.stream(components).reduce(0, StrictMath::hypot);
  }
}
