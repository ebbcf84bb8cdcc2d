package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Float32InBinary;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.FloatVector;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.PointerType;

/** Functions that evaluate a fragment shader's input elsewhere in the pixel. */
public interface Interpolation {
  /** Evaluates an input at some point of the pixel. */
  @Group("Interpolation")
  @Requires(capabilities = Capability.INTERPOLATION_FUNCTION)
  @Pure
  @Float32InBinary
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  interface InterpolateOp extends GlOp {
    /** The address of a variable in the storage class {@code Input}, or of a part of one. */
    @Operand
    Value<PointerType> interpolant();

    /** The input's value at that point. */
    @Result
    @FloatOrVector
    Value<Type> result();

    /**
     * {@code interpolant} is in the storage class {@code Input}, and the result has the type that
     * it leads to.
     */
    @Infer
    default Type resultType(Diagnostics out) {
      PointerType input = interpolant().type();
      if (input.storageClass() == StorageClass.INPUT) {
        return input.pointeeType();
      }
      throw out.error(
          "interpolant must be a pointer to an Input, but is '" + interpolant().type() + "'");
    }
  }

  /** An input's value at a point that lies in both the pixel and the primitive. */
  @Op(name = "InterpolateAtCentroid", opcode = 76)
  @Example(
      """
      %r = spirv.GL.InterpolateAtCentroid %p : !spirv.ptr<vector<2xf32>, Input> -> vector<2xf32>""")
  interface InterpolateAtCentroidOp extends InterpolateOp {}

  /** An input's value at one of the pixel's samples. */
  @Op(name = "InterpolateAtSample", opcode = 77)
  @Example("%r = spirv.GL.InterpolateAtSample %p, %sample : !spirv.ptr<f32, Input>, i32 -> f32")
  interface InterpolateAtSampleOp extends InterpolateOp {
    /** The number of the sample. */
    @Operand
    @Int32
    Value<Type> sample();
  }

  /** An input's value at an offset from the pixel's center. */
  @Op(name = "InterpolateAtOffset", opcode = 78)
  @Example(
      """
      %r = spirv.GL.InterpolateAtOffset %p, %offset : !spirv.ptr<f32, Input>, vector<2xf32> -> f32""")
  interface InterpolateAtOffsetOp extends InterpolateOp {
    /** The offset along x and y, in pixels. */
    @Operand
    @FloatVector
    @ElementCount(2)
    Value<VectorType> offset();
  }
}
