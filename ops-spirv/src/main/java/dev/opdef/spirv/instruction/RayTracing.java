package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.DeviceAddress;
import dev.opdef.spirv.constraint.Float2;
import dev.opdef.spirv.constraint.Float3;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.Float3AnswerOp;
import dev.opdef.spirv.instruction.Conversions.CastOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.rule.OperandConditions;
import dev.opdef.spirv.type.HandleType.AccelerationStructureType;
import dev.opdef.spirv.type.PointerLikeType;

/** Instructions of the ray tracing pipeline, whose shaders call each other. */
@Specification(ExtensionPages.KHR_RAY_TRACING)
public interface RayTracing {
  /** Takes a stretch of a ray. */
  @Group("Ray tracing")
  interface RayOp extends ActionOp {
    /** Where the ray starts. */
    @Operand
    @Float3
    Value<VectorType> rayOrigin();

    /** The least distance that counts, in lengths of the direction. */
    @Operand
    @F32
    Value<Type> rayTmin();

    /** Where the ray points. */
    @Operand
    @Float3
    Value<VectorType> rayDirection();

    /** The greatest distance that counts. */
    @Operand
    @F32
    Value<Type> rayTmax();
  }

  /** Takes a scene, and the rules by which a ray passes through it. */
  @Group("Ray tracing")
  @Expects(
      when = OperandConditions.SkipsPrimitives.class,
      capabilities = Capability.RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR)
  interface SceneOp extends SpirvOp {
    /** The top-level acceleration structure that holds the scene. */
    @Operand
    Value<AccelerationStructureType> accel();

    /** The bits of {@code RayFlags}. */
    @Operand
    @Int32
    Value<Type> rayFlags();

    /** The mask of which an instance must share one of the low 8 bits. */
    @Operand
    @Int32
    Value<Type> cullMask();
  }

  /** Takes what picks shaders from the shader binding table. */
  @Group("Ray tracing")
  interface ShaderTableOp extends SpirvOp {
    /** What is added to the index of a hit group. */
    @Operand
    @Int32
    Value<Type> sbtOffset();

    /** The distance between the hit groups of consecutive geometries. */
    @Operand
    @Int32
    Value<Type> sbtStride();

    /** The index of the miss shader. */
    @Operand
    @Int32
    Value<Type> missIndex();
  }

  /** Sends a ray through a scene. */
  interface TraceOp extends SceneOp, ShaderTableOp, RayOp {}

  /** Takes the moment at which moving geometry is met. */
  @Group("Ray tracing")
  @Expects(capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV)
  interface TimedOp extends SpirvOp {
    /** The moment, from 0 to 1. */
    @Operand
    @F32
    Value<Type> time();
  }

  /** Takes the variable that a ray's shaders share. */
  @Group("Ray tracing")
  interface PayloadOp extends SpirvOp {
    /** The variable through which the ray's shaders take and return data. */
    @Operand
    Value<PointerLikeType> payload();

    /**
     * {@code payload} is in the storage class {@code RayPayloadKHR} or {@code
     * IncomingRayPayloadKHR}.
     */
    @Verify
    default void payloadTravels(Diagnostics out) {
      Pointers.requireIn(
          "payload",
          payload().type(),
          out,
          StorageClass.RAY_PAYLOAD_KHR,
          StorageClass.INCOMING_RAY_PAYLOAD_KHR);
    }
  }

  /** Takes the location of the variable that a ray's shaders share. */
  @Group("Ray tracing")
  interface PayloadIdOp extends SpirvOp {
    /** The {@code location} of the payload's variable, a constant. */
    @Operand
    @Int32
    Value<Type> payloadId();
  }

  /** Traces a ray, and runs the shaders for what it hits or for a miss. */
  @Op(name = "KHR.TraceRay", opcode = 4445)
  @Requires(capabilities = Capability.RAY_TRACING_KHR, extensions = Extension.SPV_KHR_RAY_TRACING)
  @Example(
      """
      spirv.KHR.TraceRay %accel, %ray_flags, %cull_mask, %sbt_offset, %sbt_stride, %miss_index,
          %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %payload
          : !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface KhrTraceRayOp extends TraceOp, PayloadOp {}

  /** Traces a ray through a moving scene at one moment. */
  @Op(name = "NV.TraceRayMotion", opcode = 5339)
  @Specification(ExtensionPages.NV_RAY_TRACING_MOTION_BLUR)
  @Requires(
      capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV,
      extensions = Extension.SPV_NV_RAY_TRACING_MOTION_BLUR)
  @Example(
      """
      spirv.NV.TraceRayMotion %accel, %ray_flags, %cull_mask, %sbt_offset, %sbt_stride,
          %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %time, %payload
          : !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, f32, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface NvTraceRayMotionOp extends TraceOp, TimedOp, PayloadOp {}

  /** Traces a ray whose payload is named by its location. */
  @Op(name = "NV.Trace", opcode = 5337)
  @Specification(ExtensionPages.NV_RAY_TRACING)
  @Requires(capabilities = Capability.RAY_TRACING_NV, extensions = Extension.SPV_NV_RAY_TRACING)
  @Example(
      """
      spirv.NV.Trace %accel, %ray_flags, %cull_mask, %sbt_offset, %sbt_stride, %miss_index,
          %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %payload_id
          : !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, i32""")
  interface NvTraceOp extends TraceOp, PayloadIdOp {}

  /** Traces a ray through a moving scene, with a payload that is named by its location. */
  @Op(name = "NV.TraceMotion", opcode = 5338)
  @Specification(ExtensionPages.NV_RAY_TRACING_MOTION_BLUR)
  @Requires(
      capabilities = Capability.RAY_TRACING_MOTION_BLUR_NV,
      extensions = Extension.SPV_NV_RAY_TRACING_MOTION_BLUR)
  @Example(
      """
      spirv.NV.TraceMotion %accel, %ray_flags, %cull_mask, %sbt_offset, %sbt_stride, %miss_index,
          %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %time, %payload_id
          : !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, f32, i32""")
  interface NvTraceMotionOp extends TraceOp, TimedOp, PayloadIdOp {}

  /** Runs a callable shader, and waits for it. */
  @Op(name = "KHR.ExecuteCallable", opcode = 4446)
  @Group("Ray tracing")
  @Requires(capabilities = Capability.RAY_TRACING_KHR, extensions = Extension.SPV_KHR_RAY_TRACING)
  @Example("spirv.KHR.ExecuteCallable %index, %data : i32, !spirv.ptr<f32, CallableDataKHR>")
  interface KhrExecuteCallableOp extends ActionOp {
    /** The shader's index in the shader binding table. */
    @Operand
    @Int32
    Value<Type> sbtIndex();

    /** The variable that it reads and writes. */
    @Operand
    Value<PointerLikeType> callableData();

    /**
     * {@code callable_data} is in the storage class {@code CallableDataKHR} or {@code
     * IncomingCallableDataKHR}.
     */
    @Verify
    default void dataTravels(Diagnostics out) {
      Pointers.requireIn(
          "callable data",
          callableData().type(),
          out,
          StorageClass.CALLABLE_DATA_KHR,
          StorageClass.INCOMING_CALLABLE_DATA_KHR);
    }
  }

  /** Runs a callable shader whose data is named by its location. */
  @Op(name = "NV.ExecuteCallable", opcode = 5344)
  @Specification(ExtensionPages.NV_RAY_TRACING)
  @Group("Ray tracing")
  @Requires(capabilities = Capability.RAY_TRACING_NV, extensions = Extension.SPV_NV_RAY_TRACING)
  @Example("spirv.NV.ExecuteCallable %sbt_index, %callable_data_id : i32, i32")
  interface NvExecuteCallableOp extends ActionOp {
    /** The shader's index in the shader binding table. */
    @Operand
    @Int32
    Value<Type> sbtIndex();

    /** The {@code location} of the data's variable, a constant. */
    @Operand
    @Int32
    Value<Type> callableDataId();
  }

  /** Offers a hit from an intersection shader, and tells whether it was accepted. */
  @Op(name = "KHR.ReportIntersection", opcode = 5334)
  @Group("Ray tracing")
  @Requires(
      capabilities = {Capability.RAY_TRACING_NV, Capability.RAY_TRACING_KHR},
      extensions = {Extension.SPV_NV_RAY_TRACING, Extension.SPV_KHR_RAY_TRACING})
  @Describe(member = "result", as = "True if the hit was accepted.")
  @Example("%r = spirv.KHR.ReportIntersection %hit, %hit_kind : f32, i32 -> i1")
  interface KhrReportIntersectionOp extends ValueOp, BoolAnswerOp {
    /** The distance along the ray. */
    @Operand
    @F32
    Value<Type> hit();

    /** A number from 0 to 127 for the hit shaders. */
    @Operand
    @Int32
    Value<Type> hitKind();
  }

  /** Rejects the current hit and stops the any-hit shader, without ending the block. */
  @Op(name = "NV.IgnoreIntersection", opcode = 5335)
  @Specification(ExtensionPages.NV_RAY_TRACING)
  @Group("Ray tracing")
  @Requires(capabilities = Capability.RAY_TRACING_NV, extensions = Extension.SPV_NV_RAY_TRACING)
  @Example("spirv.NV.IgnoreIntersection")
  interface NvIgnoreIntersectionOp extends BareOp {}

  /** Accepts the current hit as the last and stops the any-hit shader, without ending the block. */
  @Op(name = "NV.TerminateRay", opcode = 5336)
  @Specification(ExtensionPages.NV_RAY_TRACING)
  @Group("Ray tracing")
  @Requires(capabilities = Capability.RAY_TRACING_NV, extensions = Extension.SPV_NV_RAY_TRACING)
  @Example("spirv.NV.TerminateRay")
  interface NvTerminateRayOp extends BareOp {}

  /** Turns a 64-bit device address into an acceleration structure. */
  @Op(name = "KHR.ConvertUToAccelerationStructure", opcode = 4447)
  @Anchor(":~:text=OpConvertUToAccelerationStructureKHR")
  @Group("Ray tracing")
  @Requires(
      capabilities = {Capability.RAY_TRACING_KHR, Capability.RAY_QUERY_KHR},
      extensions = {Extension.SPV_KHR_RAY_TRACING, Extension.SPV_KHR_RAY_QUERY})
  @Where(members = "operand", is = DeviceAddress.class)
  @Format("$operand attr-dict `:` type($operand) `to` qualified(type($result))")
  @Describe(member = "operand", as = "The address, as one integer or as its low and high half.")
  @Example(
      """
      %r = spirv.KHR.ConvertUToAccelerationStructure %address : i64 to !spirv.acceleration_structure""")
  interface KhrConvertUToAccelerationStructureOp extends CastOp {
    /** The scene at that address. */
    @Override
    @Result
    Value<AccelerationStructureType> result();

    /** The result is a {@code !spirv.acceleration_structure}. */
    @Infer
    default Type resultType() {
      return SpirvTypes.accelerationStructure();
    }
  }

  /** Asks about a vertex of a triangle that a displacement micromap has split. */
  @Group("Ray tracing")
  @Requires(capabilities = Capability.DISPLACEMENT_MICROMAP_NV)
  @Pure
  interface MicroTriangleOp extends ValueOp {
    /** The top-level acceleration structure that holds the scene. */
    @Operand
    Value<AccelerationStructureType> accel();

    /** The instance's place in that structure. */
    @Operand
    @Int32
    Value<Type> instanceId();

    /** The geometry within the instance. */
    @Operand
    @Int32
    Value<Type> geometryIndex();

    /** The triangle within the geometry. */
    @Operand
    @Int32
    Value<Type> primitiveIndex();

    /** The vertex, on the triangle's grid. */
    @Operand
    @Int32Pair
    Value<VectorType> barycentric();
  }

  /** Gives the position of a micro-triangle's vertex in object space. */
  @Op(name = "NV.FetchMicroTriangleVertexPosition", opcode = 5300)
  @Specification(ExtensionPages.NV_DISPLACEMENT_MICROMAP)
  @Describe(member = "result", as = "The displaced vertex.")
  @Example(
      """
      %r = spirv.NV.FetchMicroTriangleVertexPosition %accel, %instance_id, %geometry_index,
          %primitive_index, %barycentric : !spirv.acceleration_structure, i32, i32, i32,
          vector<2xi32> -> vector<3xf32>""")
  interface NvFetchMicroTriangleVertexPositionOp extends MicroTriangleOp, Float3AnswerOp {}

  /** Gives the barycentric coordinates of a micro-triangle's vertex in its base triangle. */
  @Op(name = "NV.FetchMicroTriangleVertexBarycentric", opcode = 5301)
  @Specification(ExtensionPages.NV_DISPLACEMENT_MICROMAP)
  @Example(
      """
      %r = spirv.NV.FetchMicroTriangleVertexBarycentric %accel, %instance_id, %geometry_index,
          %primitive_index, %barycentric : !spirv.acceleration_structure, i32, i32, i32,
          vector<2xi32> -> vector<2xf32>""")
  interface NvFetchMicroTriangleVertexBarycentricOp extends MicroTriangleOp {
    /** The vertex's weights in the base triangle. */
    @Result
    @Float2
    Value<VectorType> result();

    /** The result is {@code vector<2xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 2);
    }
  }
}
