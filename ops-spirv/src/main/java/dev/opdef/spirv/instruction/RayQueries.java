package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Float2;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.PointerTo;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.instruction.Answers.ArrayAnswerOp;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Float3AnswerOp;
import dev.opdef.spirv.instruction.Answers.FloatAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.instruction.Answers.TransformAnswerOp;
import dev.opdef.spirv.instruction.RayTracing.RayOp;
import dev.opdef.spirv.instruction.RayTracing.SceneOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.type.HandleType.RayQueryType;

/** Instructions with which any shader steps a ray through a scene itself. */
@Specification(ExtensionPages.KHR_RAY_QUERY)
public interface RayQueries {
  /** Works on a ray query. */
  @Group("Ray queries")
  interface RayQueryOp extends SpirvOp {
    /** The variable that holds the query. */
    @Operand
    @PointerTo(RayQueryType.class)
    Value<Type> rayQuery();
  }

  /** Changes a ray query. */
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Writes("ray_query")
  interface RayQueryStepOp extends RayQueryOp, ActionOp {}

  /** Starts a query for a ray, and drops what the query held. */
  @Op(name = "KHR.RayQueryInitialize", opcode = 4473)
  @Group("Ray queries")
  @Example(
      """
      spirv.KHR.RayQueryInitialize %ray_query, %accel, %ray_flags, %cull_mask, %ray_origin,
          %ray_tmin, %ray_direction, %ray_tmax : !spirv.ptr<!spirv.ray_query, Function>,
          !spirv.acceleration_structure, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32""")
  interface KhrRayQueryInitializeOp extends RayQueryStepOp, SceneOp, RayOp {}

  /** Ends a query early, so that it proceeds no further. */
  @Op(name = "KHR.RayQueryTerminate", opcode = 4474)
  @Example("spirv.KHR.RayQueryTerminate %ray_query : !spirv.ptr<!spirv.ray_query, Function>")
  interface KhrRayQueryTerminateOp extends RayQueryStepOp {}

  /** Commits the candidate, which is a triangle. */
  @Op(name = "KHR.RayQueryConfirmIntersection", opcode = 4476)
  @Example(
      """
      spirv.KHR.RayQueryConfirmIntersection %ray_query : !spirv.ptr<!spirv.ray_query, Function>""")
  interface KhrRayQueryConfirmIntersectionOp extends RayQueryStepOp {}

  /** Commits a hit inside the candidate, which is a bounding box. */
  @Op(name = "KHR.RayQueryGenerateIntersection", opcode = 4475)
  @Example(
      """
      spirv.KHR.RayQueryGenerateIntersection %ray_query, %hit_t : !spirv.ptr<!spirv.ray_query,
          Function>, f32""")
  interface KhrRayQueryGenerateIntersectionOp extends RayQueryStepOp {
    /** The distance along the ray. */
    @Operand
    @F32
    Value<Type> hitT();
  }

  /** Asks about a ray query. */
  @Reads("ray_query")
  interface RayQueryReadOp extends RayQueryOp, ValueOp {}

  /** Moves a query to its next candidate, and tells whether there is one. */
  @Op(name = "KHR.RayQueryProceed", opcode = 4477)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Writes("ray_query")
  @Describe(
      member = "result",
      as = "True if there is a candidate, and false once the query is complete.")
  @Example(
      """
      %r = spirv.KHR.RayQueryProceed %ray_query : !spirv.ptr<!spirv.ray_query, Function> -> i1""")
  interface KhrRayQueryProceedOp extends RayQueryReadOp, BoolAnswerOp {}

  /** Gives the least distance that the query was started with. */
  @Op(name = "KHR.RayQueryGetRayTMin", opcode = 6016)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(
      member = "result",
      as = "The least distance that counts, in lengths of the ray's direction.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetRayTMin %ray_query : !spirv.ptr<!spirv.ray_query, Function> -> f32""")
  interface KhrRayQueryGetRayTMinOp extends RayQueryReadOp, FloatAnswerOp {}

  /** Gives the ray flags that the query was started with. */
  @Op(name = "KHR.RayQueryGetRayFlags", opcode = 6017)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The bits of `RayFlags`.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetRayFlags %ray_query : !spirv.ptr<!spirv.ray_query, Function> -> i32""")
  interface KhrRayQueryGetRayFlagsOp extends RayQueryReadOp, Int32AnswerOp {}

  /** Gives the origin of a query's ray in world space. */
  @Op(name = "KHR.RayQueryGetWorldRayOrigin", opcode = 6030)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetWorldRayOrigin %ray_query : !spirv.ptr<!spirv.ray_query, Function>
          -> vector<3xf32>""")
  interface KhrRayQueryGetWorldRayOriginOp extends RayQueryReadOp, Float3AnswerOp {}

  /** Gives the direction of a query's ray in world space. */
  @Op(name = "KHR.RayQueryGetWorldRayDirection", opcode = 6029)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetWorldRayDirection %ray_query : !spirv.ptr<!spirv.ray_query,
          Function> -> vector<3xf32>""")
  interface KhrRayQueryGetWorldRayDirectionOp extends RayQueryReadOp, Float3AnswerOp {}

  /** Tests whether the candidate, a bounding box, is opaque. */
  @Op(name = "KHR.RayQueryGetIntersectionCandidateAABBOpaque", opcode = 6026)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "True if the box is opaque.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionCandidateAABBOpaque %ray_query
          : !spirv.ptr<!spirv.ray_query, Function> -> i1""")
  interface KhrRayQueryGetIntersectionCandidateAABBOpaqueOp extends RayQueryReadOp, BoolAnswerOp {}

  /** Asks about one of a query's two intersections. */
  interface IntersectionReadOp extends RayQueryReadOp {
    /** A constant: 0 for the candidate, 1 for the committed intersection. */
    @Operand
    @Int32
    Value<Type> intersection();
  }

  /** Tells what an intersection has hit: a triangle, procedural geometry or nothing. */
  @Op(name = "KHR.RayQueryGetIntersectionType", opcode = 4479)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(
      member = "result",
      as =
          "For the candidate: 0 for a triangle, 1 for a bounding box. For the committed intersection: 0 for none, 1 for a triangle, 2 for a generated hit.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionType %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionTypeOp extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives an intersection's distance along the ray. */
  @Op(name = "KHR.RayQueryGetIntersectionT", opcode = 6018)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(
      member = "result",
      as = "The distance from the ray's origin, in lengths of its direction.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionT %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> f32""")
  interface KhrRayQueryGetIntersectionTOp extends IntersectionReadOp, FloatAnswerOp {}

  /** Gives the number that the application gave to the instance that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionInstanceCustomIndex", opcode = 6019)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The instance's custom index.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionInstanceCustomIndex %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionInstanceCustomIndexOp
      extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives the index in the scene of the instance that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionInstanceId", opcode = 6020)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The instance's place in the top-level acceleration structure.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionInstanceId %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionInstanceIdOp extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives the offset into the shader binding table of the instance that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset", opcode = 6021)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "What the instance adds to the index of a hit group.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset %ray_query,
          %intersection : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetOp
      extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives the index in its instance of the geometry that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionGeometryIndex", opcode = 6022)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(
      member = "result",
      as = "The geometry's place in the bottom-level acceleration structure.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionGeometryIndex %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionGeometryIndexOp extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives the index in its geometry of the primitive that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionPrimitiveIndex", opcode = 6023)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The number of the triangle or bounding box.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionPrimitiveIndex %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface KhrRayQueryGetIntersectionPrimitiveIndexOp extends IntersectionReadOp, Int32AnswerOp {}

  /** Gives the weights of a hit triangle's second and third vertex at the hit. */
  @Op(name = "KHR.RayQueryGetIntersectionBarycentrics", opcode = 6024)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionBarycentrics %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> vector<2xf32>""")
  interface KhrRayQueryGetIntersectionBarycentricsOp extends IntersectionReadOp {
    /** The two weights. That of the first vertex is what they lack to 1. */
    @Result
    @Float2
    Value<VectorType> result();

    /** The result is {@code vector<2xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 2);
    }
  }

  /** Tests whether a triangle was hit from its front. */
  @Op(name = "KHR.RayQueryGetIntersectionFrontFace", opcode = 6025)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "True for the front, and false for the back.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionFrontFace %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i1""")
  interface KhrRayQueryGetIntersectionFrontFaceOp extends IntersectionReadOp, BoolAnswerOp {}

  /** Gives the ray's origin in the space of the instance that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionObjectRayOrigin", opcode = 6028)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The point at which the ray starts.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionObjectRayOrigin %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> vector<3xf32>""")
  interface KhrRayQueryGetIntersectionObjectRayOriginOp
      extends IntersectionReadOp, Float3AnswerOp {}

  /** Gives the ray's direction in the space of the instance that was hit. */
  @Op(name = "KHR.RayQueryGetIntersectionObjectRayDirection", opcode = 6027)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Describe(member = "result", as = "The ray's direction, which need not have length 1.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionObjectRayDirection %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> vector<3xf32>""")
  interface KhrRayQueryGetIntersectionObjectRayDirectionOp
      extends IntersectionReadOp, Float3AnswerOp {}

  /** Gives the transform from the hit instance's space to world space. */
  @Op(name = "KHR.RayQueryGetIntersectionObjectToWorld", opcode = 6031)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionObjectToWorld %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> !spirv.matrix<4 x vector<3xf32>>""")
  interface KhrRayQueryGetIntersectionObjectToWorldOp
      extends IntersectionReadOp, TransformAnswerOp {}

  /** Gives the transform from world space to the hit instance's space. */
  @Op(name = "KHR.RayQueryGetIntersectionWorldToObject", opcode = 6032)
  @Requires(capabilities = Capability.RAY_QUERY_KHR, extensions = Extension.SPV_KHR_RAY_QUERY)
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionWorldToObject %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> !spirv.matrix<4 x vector<3xf32>>""")
  interface KhrRayQueryGetIntersectionWorldToObjectOp
      extends IntersectionReadOp, TransformAnswerOp {}

  /** Gives the three vertices of the hit triangle in object space. */
  @Op(name = "KHR.RayQueryGetIntersectionTriangleVertexPositions", opcode = 5340)
  @Specification(ExtensionPages.KHR_RAY_TRACING_POSITION_FETCH)
  @Requires(capabilities = Capability.RAY_QUERY_POSITION_FETCH_KHR)
  @Describe(member = "result", as = "The three corners, as `!spirv.array<3 x vector<3xf32>>`.")
  @Example(
      """
      %r = spirv.KHR.RayQueryGetIntersectionTriangleVertexPositions %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> !spirv.array<3 x vector<3xf32>>""")
  interface KhrRayQueryGetIntersectionTriangleVertexPositionsOp
      extends IntersectionReadOp, ArrayAnswerOp {
    @Override
    default int answerLength() {
      return 3;
    }
  }

  /** Gives the id of the cluster that was hit, or -1 outside clusters. */
  @Op(name = "NV.RayQueryGetIntersectionClusterId", opcode = 5345)
  @Specification(ExtensionPages.NV_CLUSTER_ACCELERATION_STRUCTURE)
  @Requires(capabilities = Capability.RAY_TRACING_CLUSTER_ACCELERATION_STRUCTURE_NV)
  @Describe(member = "result", as = "The cluster's id, or -1.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionClusterId %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> i32""")
  interface NvRayQueryGetIntersectionClusterIdOp extends IntersectionReadOp, Int32AnswerOp {}

  /** Tests whether an intersection is with a sphere. */
  @Op(name = "NV.RayQueryIsSphereHit", opcode = 5438)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "True for a sphere.")
  @Example(
      """
      %r = spirv.NV.RayQueryIsSphereHit %ray_query, %intersection : !spirv.ptr<!spirv.ray_query,
          Function>, i32 -> i1""")
  interface NvRayQueryIsSphereHitOp extends IntersectionReadOp, BoolAnswerOp {}

  /** Tests whether an intersection is with a linear swept sphere. */
  @Op(name = "NV.RayQueryIsLSSHit", opcode = 5439)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "True for a linear swept sphere.")
  @Example(
      """
      %r = spirv.NV.RayQueryIsLSSHit %ray_query, %intersection : !spirv.ptr<!spirv.ray_query,
          Function>, i32 -> i1""")
  interface NvRayQueryIsLSSHitOp extends IntersectionReadOp, BoolAnswerOp {}

  /** Gives the center of the sphere that was hit. */
  @Op(name = "NV.RayQueryGetIntersectionSpherePosition", opcode = 5427)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The center, in object space.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionSpherePosition %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> vector<3xf32>""")
  interface NvRayQueryGetIntersectionSpherePositionOp extends IntersectionReadOp, Float3AnswerOp {}

  /** Gives the radius of the sphere that was hit. */
  @Op(name = "NV.RayQueryGetIntersectionSphereRadius", opcode = 5428)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The radius, in object space.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionSphereRadius %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> f32""")
  interface NvRayQueryGetIntersectionSphereRadiusOp extends IntersectionReadOp, FloatAnswerOp {}

  /** Gives the centers of both ends of the linear swept sphere that was hit. */
  @Op(name = "NV.RayQueryGetIntersectionLSSPositions", opcode = 5429)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The center of each end, as `!spirv.array<2 x vector<3xf32>>`.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionLSSPositions %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> !spirv.array<2 x vector<3xf32>>""")
  interface NvRayQueryGetIntersectionLSSPositionsOp extends IntersectionReadOp, ArrayAnswerOp {}

  /** Gives the radii of both ends of the linear swept sphere that was hit. */
  @Op(name = "NV.RayQueryGetIntersectionLSSRadii", opcode = 5430)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "The radius at each end, as `!spirv.array<2 x f32>`.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionLSSRadii %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> !spirv.array<2 x f32>""")
  interface NvRayQueryGetIntersectionLSSRadiiOp extends IntersectionReadOp, ArrayAnswerOp {
    @Override
    default Type answerElementType() {
      return FloatType.F32;
    }
  }

  /** Gives how far along a linear swept sphere the hit lies, from 0 to 1. */
  @Op(name = "NV.RayQueryGetIntersectionLSSHitValue", opcode = 5431)
  @Specification(ExtensionPages.NV_LINEAR_SWEPT_SPHERES)
  @Requires(capabilities = Capability.RAY_TRACING_LINEAR_SWEPT_SPHERES_GEOMETRY_NV)
  @Describe(member = "result", as = "0 at the first end, and 1 at the second.")
  @Example(
      """
      %r = spirv.NV.RayQueryGetIntersectionLSSHitValue %ray_query, %intersection
          : !spirv.ptr<!spirv.ray_query, Function>, i32 -> f32""")
  interface NvRayQueryGetIntersectionLSSHitValueOp extends IntersectionReadOp, FloatAnswerOp {}
}
