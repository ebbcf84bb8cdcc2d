package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FloatType;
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
import dev.opdef.spirv.instruction.HitObjectQueries.HitObjectReadOp;
import dev.opdef.spirv.internal.ExtensionPages;

/** NVIDIA's instructions that ask what a hit object holds. */
@Specification(ExtensionPages.NV_SHADER_INVOCATION_REORDER)
public interface NvHitObjectQueries {
  /** Tests whether a hit object holds neither a hit nor a miss. */
  @Op(name = "NV.HitObjectIsEmpty", opcode = 5276)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "True if nothing is recorded.")
  @Example(
      """
      %r = spirv.NV.HitObjectIsEmpty %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function> -> i1""")
  interface NvHitObjectIsEmptyOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Tests whether a hit object holds a hit. */
  @Op(name = "NV.HitObjectIsHit", opcode = 5277)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "True for a hit, and false for a miss or nothing.")
  @Example(
      """
      %r = spirv.NV.HitObjectIsHit %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function> -> i1""")
  interface NvHitObjectIsHitOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Tests whether a hit object holds a miss. */
  @Op(name = "NV.HitObjectIsMiss", opcode = 5278)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "True for a miss, and false for a hit or nothing.")
  @Example(
      """
      %r = spirv.NV.HitObjectIsMiss %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function> -> i1""")
  interface NvHitObjectIsMissOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Gives the least distance of the recorded ray. */
  @Op(name = "NV.HitObjectGetRayTMin", opcode = 5275)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(
      member = "result",
      as = "The least distance that counts, in lengths of the ray's direction.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetRayTMin %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> f32""")
  interface NvHitObjectGetRayTMinOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the distance of the recorded hit, or the greatest distance of a ray that missed. */
  @Op(name = "NV.HitObjectGetRayTMax", opcode = 5274)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(
      member = "result",
      as = "The distance from the ray's origin, in lengths of its direction.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetRayTMax %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> f32""")
  interface NvHitObjectGetRayTMaxOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the moment at which the recorded ray was traced. */
  @Op(name = "NV.HitObjectGetCurrentTime", opcode = 5265)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Expects(capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV)
  @Describe(member = "result", as = "The moment, from 0 to 1.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetCurrentTime %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> f32""")
  interface NvHitObjectGetCurrentTimeOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the recorded ray's origin in world space. */
  @Op(name = "NV.HitObjectGetWorldRayOrigin", opcode = 5273)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetWorldRayOrigin %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> vector<3xf32>""")
  interface NvHitObjectGetWorldRayOriginOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's direction in world space. */
  @Op(name = "NV.HitObjectGetWorldRayDirection", opcode = 5272)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetWorldRayDirection %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> vector<3xf32>""")
  interface NvHitObjectGetWorldRayDirectionOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's origin in the space of the instance that it hit. */
  @Op(name = "NV.HitObjectGetObjectRayOrigin", opcode = 5255)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetObjectRayOrigin %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> vector<3xf32>""")
  interface NvHitObjectGetObjectRayOriginOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the recorded ray's direction in the space of the instance that it hit. */
  @Op(name = "NV.HitObjectGetObjectRayDirection", opcode = 5254)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetObjectRayDirection %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> vector<3xf32>""")
  interface NvHitObjectGetObjectRayDirectionOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the transform from the recorded instance's space to world space. */
  @Op(name = "NV.HitObjectGetObjectToWorld", opcode = 5253)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      %r = spirv.NV.HitObjectGetObjectToWorld %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> !spirv.matrix<4 x vector<3xf32>>""")
  interface NvHitObjectGetObjectToWorldOp extends HitObjectReadOp, TransformAnswerOp {}

  /** Gives the transform from world space to the recorded instance's space. */
  @Op(name = "NV.HitObjectGetWorldToObject", opcode = 5252)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      %r = spirv.NV.HitObjectGetWorldToObject %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> !spirv.matrix<4 x vector<3xf32>>""")
  interface NvHitObjectGetWorldToObjectOp extends HitObjectReadOp, TransformAnswerOp {}

  /** Gives the index in the scene of the recorded instance. */
  @Op(name = "NV.HitObjectGetInstanceId", opcode = 5270)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The instance's place in the top-level acceleration structure.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetInstanceId %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> i32""")
  interface NvHitObjectGetInstanceIdOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the number that the application gave to the recorded instance. */
  @Op(name = "NV.HitObjectGetInstanceCustomIndex", opcode = 5271)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The instance's custom index.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetInstanceCustomIndex %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> i32""")
  interface NvHitObjectGetInstanceCustomIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in its instance of the recorded geometry. */
  @Op(name = "NV.HitObjectGetGeometryIndex", opcode = 5269)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(
      member = "result",
      as = "The geometry's place in the bottom-level acceleration structure.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetGeometryIndex %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> i32""")
  interface NvHitObjectGetGeometryIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in its geometry of the recorded primitive. */
  @Op(name = "NV.HitObjectGetPrimitiveIndex", opcode = 5268)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The number of the triangle or bounding box.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetPrimitiveIndex %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> i32""")
  interface NvHitObjectGetPrimitiveIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the kind of the recorded hit, such as a triangle's front or back. */
  @Op(name = "NV.HitObjectGetHitKind", opcode = 5267)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(
      member = "result",
      as =
          "The kind that an intersection shader reported, or the one for a triangle's front or back.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetHitKind %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> i32""")
  interface NvHitObjectGetHitKindOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the index in the shader binding table of the shader that a hit object would run. */
  @Op(name = "NV.HitObjectGetShaderBindingTableRecordIndex", opcode = 5258)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Describe(member = "result", as = "The number of the record.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetShaderBindingTableRecordIndex %hit_object
          : !spirv.ptr<!spirv.nv.hit_object, Function> -> i32""")
  interface NvHitObjectGetShaderBindingTableRecordIndexOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Gives the address of the shader record that belongs to a hit object. */
  @Op(name = "NV.HitObjectGetShaderRecordBufferHandle", opcode = 5257)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      %r = spirv.NV.HitObjectGetShaderRecordBufferHandle %hit_object
          : !spirv.ptr<!spirv.nv.hit_object, Function> -> vector<2xi32>""")
  interface NvHitObjectGetShaderRecordBufferHandleOp extends HitObjectReadOp {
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

  /** Gives the id of the recorded cluster, or -1 outside clusters. */
  @Op(name = "NV.HitObjectGetClusterId", opcode = 5346)
  @Specification(ExtensionPages.NV_CLUSTER_ACCELERATION_STRUCTURE)
  @Requires(capabilities = Capability.RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV)
  @Describe(member = "result", as = "The cluster's id, or -1.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetClusterId %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> i32""")
  interface NvHitObjectGetClusterIdOp extends HitObjectReadOp, Int32AnswerOp {}

  /** Tests whether the recorded hit is with a sphere. */
  @Op(name = "NV.HitObjectIsSphereHit", opcode = 5436)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "True for a sphere.")
  @Example(
      """
      %r = spirv.NV.HitObjectIsSphereHit %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> i1""")
  interface NvHitObjectIsSphereHitOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Tests whether the recorded hit is with a linear swept sphere. */
  @Op(name = "NV.HitObjectIsLSSHit", opcode = 5437)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "True for a linear swept sphere.")
  @Example(
      """
      %r = spirv.NV.HitObjectIsLSSHit %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function> -> i1""")
  interface NvHitObjectIsLSSHitOp extends HitObjectReadOp, BoolAnswerOp {}

  /** Gives the center of the recorded sphere. */
  @Op(name = "NV.HitObjectGetSpherePosition", opcode = 5432)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The center, in object space.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetSpherePosition %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> vector<3xf32>""")
  interface NvHitObjectGetSpherePositionOp extends HitObjectReadOp, Float3AnswerOp {}

  /** Gives the radius of the recorded sphere. */
  @Op(name = "NV.HitObjectGetSphereRadius", opcode = 5433)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The radius, in object space.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetSphereRadius %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> f32""")
  interface NvHitObjectGetSphereRadiusOp extends HitObjectReadOp, FloatAnswerOp {}

  /** Gives the centers of both ends of the recorded linear swept sphere. */
  @Op(name = "NV.HitObjectGetLSSPositions", opcode = 5434)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The center of each end, as `!spirv.array<2 x vector<3xf32>>`.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetLSSPositions %hit_object : !spirv.ptr<!spirv.nv.hit_object,
          Function> -> !spirv.array<2 x vector<3xf32>>""")
  interface NvHitObjectGetLSSPositionsOp extends HitObjectReadOp, ArrayAnswerOp {}

  /** Gives the radii of both ends of the recorded linear swept sphere. */
  @Op(name = "NV.HitObjectGetLSSRadii", opcode = 5435)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The radius at each end, as `!spirv.array<2 x f32>`.")
  @Example(
      """
      %r = spirv.NV.HitObjectGetLSSRadii %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>
          -> !spirv.array<2 x f32>""")
  interface NvHitObjectGetLSSRadiiOp extends HitObjectReadOp, ArrayAnswerOp {
    @Override
    default Type answerElementType() {
      return FloatType.F32;
    }
  }
}
