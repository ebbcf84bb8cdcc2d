package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.Answers.ArrayAnswerOp;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Float3AnswerOp;
import dev.opdef.spirv.instruction.Answers.FloatAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.instruction.Answers.TransformAnswerOp;
import dev.opdef.spirv.instruction.HitObjects.HitObjectOp;
import dev.opdef.spirv.internal.ExtensionPages;

/** Instructions that ask what a hit object holds. */
@Specification(ExtensionPages.EXT_SHADER_INVOCATION_REORDER)
public interface HitObjectQueries {
  /** Asks about a hit object. */
  @Reads("hit_object")
  interface HitObjectReadOp extends HitObjectOp, ValueOp {}

  /** Tests whether a hit object holds neither a hit nor a miss. */
  @Op(name = "EXT.HitObjectIsEmpty", opcode = 5350)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "True if nothing is recorded.")
  @Example(
      """
      %r = spirv.EXT.HitObjectIsEmpty %hit_object : !spirv.ptr<!spirv.hit_object, Function> -> i1""")
  interface ExtHitObjectIsEmptyOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Tests whether a hit object holds a hit. */
  @Op(name = "EXT.HitObjectIsHit", opcode = 5351)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "True for a hit, and false for a miss or nothing.")
  @Example(
      """
      %r = spirv.EXT.HitObjectIsHit %hit_object : !spirv.ptr<!spirv.hit_object, Function> -> i1""")
  interface ExtHitObjectIsHitOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Tests whether a hit object holds a miss. */
  @Op(name = "EXT.HitObjectIsMiss", opcode = 5352)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "True for a miss, and false for a hit or nothing.")
  @Example(
      """
      %r = spirv.EXT.HitObjectIsMiss %hit_object : !spirv.ptr<!spirv.hit_object, Function> -> i1""")
  interface ExtHitObjectIsMissOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Gives the least distance of the recorded ray. */
  @Op(name = "EXT.HitObjectGetRayTMin", opcode = 5347)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(
      member = "result",
      as = "The least distance that counts, in lengths of the ray's direction.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetRayTMin %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> f32""")
  interface ExtHitObjectGetRayTMinOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the distance of the recorded hit, or the greatest distance of a ray that missed. */
  @Op(name = "EXT.HitObjectGetRayTMax", opcode = 5333)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(
      member = "result",
      as = "The distance from the ray's origin, in lengths of its direction.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetRayTMax %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> f32""")
  interface ExtHitObjectGetRayTMaxOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the flags of the recorded ray. */
  @Op(name = "EXT.HitObjectGetRayFlags", opcode = 5308)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The bits of `RayFlags`.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetRayFlags %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> i32""")
  interface ExtHitObjectGetRayFlagsOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the moment at which the recorded ray was traced. */
  @Op(name = "EXT.HitObjectGetCurrentTime", opcode = 5320)
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_EXT,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Expects(capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV)
  @Describe(member = "result", as = "The moment, from 0 to 1.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetCurrentTime %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> f32""")
  interface ExtHitObjectGetCurrentTimeOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the recorded ray's origin in world space. */
  @Op(name = "EXT.HitObjectGetWorldRayOrigin", opcode = 5330)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetWorldRayOrigin %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> vector<3xf32>""")
  interface ExtHitObjectGetWorldRayOriginOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's direction in world space. */
  @Op(name = "EXT.HitObjectGetWorldRayDirection", opcode = 5329)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetWorldRayDirection %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> vector<3xf32>""")
  interface ExtHitObjectGetWorldRayDirectionOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's origin in the space of the instance that it hit. */
  @Op(name = "EXT.HitObjectGetObjectRayOrigin", opcode = 5327)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetObjectRayOrigin %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> vector<3xf32>""")
  interface ExtHitObjectGetObjectRayOriginOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's direction in the space of the instance that it hit. */
  @Op(name = "EXT.HitObjectGetObjectRayDirection", opcode = 5328)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetObjectRayDirection %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> vector<3xf32>""")
  interface ExtHitObjectGetObjectRayDirectionOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the transform from the recorded instance's space to world space. */
  @Op(name = "EXT.HitObjectGetObjectToWorld", opcode = 5331)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      %r = spirv.EXT.HitObjectGetObjectToWorld %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> !spirv.matrix<4 x vector<3xf32>>""")
  interface ExtHitObjectGetObjectToWorldOp extends HitObjectReadOp, TransformAnswerOp {}

  /** Gives the transform from world space to the recorded instance's space. */
  @Op(name = "EXT.HitObjectGetWorldToObject", opcode = 5332)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      %r = spirv.EXT.HitObjectGetWorldToObject %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> !spirv.matrix<4 x vector<3xf32>>""")
  interface ExtHitObjectGetWorldToObjectOp extends HitObjectReadOp, TransformAnswerOp {}

  /** Gives the index in the scene of the recorded instance. */
  @Op(name = "EXT.HitObjectGetInstanceId", opcode = 5325)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The instance's place in the top-level acceleration structure.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetInstanceId %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> i32""")
  interface ExtHitObjectGetInstanceIdOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the number that the application gave to the recorded instance. */
  @Op(name = "EXT.HitObjectGetInstanceCustomIndex", opcode = 5326)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The instance's custom index.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetInstanceCustomIndex %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> i32""")
  interface ExtHitObjectGetInstanceCustomIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in its instance of the recorded geometry. */
  @Op(name = "EXT.HitObjectGetGeometryIndex", opcode = 5324)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(
      member = "result",
      as = "The geometry's place in the bottom-level acceleration structure.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetGeometryIndex %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> i32""")
  interface ExtHitObjectGetGeometryIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in its geometry of the recorded primitive. */
  @Op(name = "EXT.HitObjectGetPrimitiveIndex", opcode = 5323)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The number of the triangle or bounding box.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetPrimitiveIndex %hit_object : !spirv.ptr<!spirv.hit_object,
          Function> -> i32""")
  interface ExtHitObjectGetPrimitiveIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the kind of the recorded hit, such as a triangle's front or back. */
  @Op(name = "EXT.HitObjectGetHitKind", opcode = 5322)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(
      member = "result",
      as =
          "The kind that an intersection shader reported, or the one for a triangle's front or back.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetHitKind %hit_object : !spirv.ptr<!spirv.hit_object, Function>
          -> i32""")
  interface ExtHitObjectGetHitKindOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in the shader binding table of the shader that a hit object would run. */
  @Op(name = "EXT.HitObjectGetShaderBindingTableRecordIndex", opcode = 5348)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The number of the record.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetShaderBindingTableRecordIndex %hit_object
          : !spirv.ptr<!spirv.hit_object, Function> -> i32""")
  interface ExtHitObjectGetShaderBindingTableRecordIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the address of the shader record that belongs to a hit object. */
  @Op(name = "EXT.HitObjectGetShaderRecordBufferHandle", opcode = 5349)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      %r = spirv.EXT.HitObjectGetShaderRecordBufferHandle %hit_object
          : !spirv.ptr<!spirv.hit_object, Function> -> vector<2xi32>""")
  interface ExtHitObjectGetShaderRecordBufferHandleOp extends HitObjectReadOp {
    /** The low and the high half of the address. */
    @Result
    @Int32Pair
    Value<VectorType> result();

    /** By default the result is {@code vector<2xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 2);
    }
  }

  /** Gives the three vertices of the recorded triangle in object space. */
  @Op(name = "EXT.HitObjectGetIntersectionTriangleVertexPositions", opcode = 5307)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Describe(member = "result", as = "The three corners, as `!spirv.array<3 x vector<3xf32>>`.")
  @Example(
      """
      %r = spirv.EXT.HitObjectGetIntersectionTriangleVertexPositions %hit_object
          : !spirv.ptr<!spirv.hit_object, Function> -> !spirv.array<3 x vector<3xf32>>""")
  interface ExtHitObjectGetIntersectionTriangleVertexPositionsOp
      extends HitObjectReadOp, ArrayAnswerOp {
    @Override
    default int answerLength() {
      return 3;
    }
  }
}
