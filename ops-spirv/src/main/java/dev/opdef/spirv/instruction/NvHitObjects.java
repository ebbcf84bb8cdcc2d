package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.HitObjects.HintedOp;
import dev.opdef.spirv.instruction.HitObjects.HitAttributesOp;
import dev.opdef.spirv.instruction.HitObjects.HitObjectActionOp;
import dev.opdef.spirv.instruction.HitObjects.MissRecordOp;
import dev.opdef.spirv.instruction.HitObjects.ReorderByHintOp;
import dev.opdef.spirv.instruction.RayTracing.PayloadOp;
import dev.opdef.spirv.instruction.RayTracing.RayOp;
import dev.opdef.spirv.instruction.RayTracing.TimedOp;
import dev.opdef.spirv.instruction.RayTracing.TraceOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.type.HandleType.AccelerationStructureType;

/** NVIDIA's instructions on hit objects, which came before those of {@link HitObjects}. */
@Specification(ExtensionPages.NV_SHADER_INVOCATION_REORDER)
public interface NvHitObjects {
  /** Records a hit on a given primitive without tracing. */
  interface HitRecordOp extends HitObjectActionOp {
    /** The top-level acceleration structure that holds the scene. */
    @Operand
    Value<AccelerationStructureType> accel();

    /** The instance's place in that structure. */
    @Operand
    @Int32
    Value<Type> instanceId();

    /** The primitive within the geometry. */
    @Operand
    @Int32
    Value<Type> primitiveId();

    /** The geometry within the instance. */
    @Operand
    @Int32
    Value<Type> geometryIndex();

    /** The kind of hit. */
    @Operand
    @Int32
    Value<Type> hitKind();
  }

  /** Records a hit whose shader is found as for a traced ray. */
  interface StridedHitRecordOp extends HitRecordOp {
    /** What is added to the index of a hit group. */
    @Operand
    @Int32
    Value<Type> sbtOffset();

    /** The distance between the hit groups of consecutive geometries. */
    @Operand
    @Int32
    Value<Type> sbtStride();
  }

  /** Records a hit whose shader is named directly. */
  interface IndexedHitRecordOp extends HitRecordOp {
    /** The index of the hit group in the shader binding table. */
    @Operand
    @Int32
    Value<Type> sbtRecordIndex();
  }

  /** Makes a hit object hold a hit on a given primitive. */
  @Op(name = "NV.HitObjectRecordHit", opcode = 5261)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.HitObjectRecordHit %hit_object, %accel, %instance_id, %primitive_id,
          %geometry_index, %hit_kind, %sbt_offset, %sbt_stride, %ray_origin, %ray_tmin,
          %ray_direction, %ray_tmax, %hit_object_attributes : !spirv.ptr<!spirv.nv.hit_object,
          Function>, !spirv.acceleration_structure, i32, i32, i32, i32, i32, i32, vector<3xf32>,
          f32, vector<3xf32>, f32, !spirv.ptr<vector<2xf32>, HitObjectAttributeNV>""")
  interface NvHitObjectRecordHitOp extends StridedHitRecordOp, RayOp, HitAttributesOp {}

  /** Makes a hit object hold a hit on a given primitive at one moment. */
  @Op(name = "NV.HitObjectRecordHitMotion", opcode = 5249)
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_NV,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.NV.HitObjectRecordHitMotion %hit_object, %accel, %instance_id, %primitive_id,
          %geometry_index, %hit_kind, %sbt_offset, %sbt_stride, %ray_origin, %ray_tmin,
          %ray_direction, %ray_tmax, %time, %hit_object_attributes
          : !spirv.ptr<!spirv.nv.hit_object, Function>, !spirv.acceleration_structure, i32, i32,
          i32, i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, f32,
          !spirv.ptr<vector<2xf32>, HitObjectAttributeNV>""")
  interface NvHitObjectRecordHitMotionOp
      extends StridedHitRecordOp, RayOp, TimedOp, HitAttributesOp {}

  /** Makes a hit object hold a hit on a given primitive, for a given shader. */
  @Op(name = "NV.HitObjectRecordHitWithIndex", opcode = 5262)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.HitObjectRecordHitWithIndex %hit_object, %accel, %instance_id, %primitive_id,
          %geometry_index, %hit_kind, %sbt_record_index, %ray_origin, %ray_tmin, %ray_direction,
          %ray_tmax, %hit_object_attributes : !spirv.ptr<!spirv.nv.hit_object, Function>,
          !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, !spirv.ptr<vector<2xf32>, HitObjectAttributeNV>""")
  interface NvHitObjectRecordHitWithIndexOp extends IndexedHitRecordOp, RayOp, HitAttributesOp {}

  /** Makes a hit object hold a hit on a given primitive at one moment, for a given shader. */
  @Op(name = "NV.HitObjectRecordHitWithIndexMotion", opcode = 5250)
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_NV,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.NV.HitObjectRecordHitWithIndexMotion %hit_object, %accel, %instance_id, %primitive_id,
          %geometry_index, %hit_kind, %sbt_record_index, %ray_origin, %ray_tmin, %ray_direction,
          %ray_tmax, %time, %hit_object_attributes : !spirv.ptr<!spirv.nv.hit_object, Function>,
          !spirv.acceleration_structure, i32, i32, i32, i32, i32, vector<3xf32>, f32,
          vector<3xf32>, f32, f32, !spirv.ptr<vector<2xf32>, HitObjectAttributeNV>""")
  interface NvHitObjectRecordHitWithIndexMotionOp
      extends IndexedHitRecordOp, RayOp, TimedOp, HitAttributesOp {}

  /** Makes a hit object hold a miss of a ray. */
  @Op(name = "NV.HitObjectRecordMiss", opcode = 5263)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Order({"hit_object", "miss_index"})
  @Example(
      """
      spirv.NV.HitObjectRecordMiss %hit_object, %miss_index, %ray_origin, %ray_tmin,
          %ray_direction, %ray_tmax : !spirv.ptr<!spirv.nv.hit_object, Function>, i32,
          vector<3xf32>, f32, vector<3xf32>, f32""")
  interface NvHitObjectRecordMissOp extends MissRecordOp {}

  /** Makes a hit object hold a miss of a ray at one moment. */
  @Op(name = "NV.HitObjectRecordMissMotion", opcode = 5251)
  @Group("Hit objects")
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_NV,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Order({"hit_object", "miss_index"})
  @Example(
      """
      spirv.NV.HitObjectRecordMissMotion %hit_object, %miss_index, %ray_origin, %ray_tmin,
          %ray_direction, %ray_tmax, %time : !spirv.ptr<!spirv.nv.hit_object, Function>, i32,
          vector<3xf32>, f32, vector<3xf32>, f32, f32""")
  interface NvHitObjectRecordMissMotionOp extends MissRecordOp, TimedOp {}

  /** Traces a ray and records its outcome, without running the closest-hit or miss shader. */
  @Op(name = "NV.HitObjectTraceRay", opcode = 5260)
  @Group("Hit objects")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.HitObjectTraceRay %hit_object, %accel, %ray_flags, %cull_mask, %sbt_offset,
          %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %payload
          : !spirv.ptr<!spirv.nv.hit_object, Function>, !spirv.acceleration_structure, i32, i32,
          i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32,
          !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface NvHitObjectTraceRayOp extends HitObjectActionOp, TraceOp, PayloadOp {}

  /** Traces a ray through a moving scene, and records its outcome. */
  @Op(name = "NV.HitObjectTraceRayMotion", opcode = 5256)
  @Group("Hit objects")
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_NV,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.NV.HitObjectTraceRayMotion %hit_object, %accel, %ray_flags, %cull_mask, %sbt_offset,
          %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %time,
          %payload : !spirv.ptr<!spirv.nv.hit_object, Function>, !spirv.acceleration_structure,
          i32, i32, i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, f32,
          !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface NvHitObjectTraceRayMotionOp extends HitObjectActionOp, TraceOp, TimedOp, PayloadOp {}

  /** Makes a hit object hold neither a hit nor a miss. */
  @Op(name = "NV.HitObjectRecordEmpty", opcode = 5259)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example("spirv.NV.HitObjectRecordEmpty %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>")
  interface NvHitObjectRecordEmptyOp extends HitObjectActionOp {}

  /** Runs the closest-hit or miss shader for what a hit object holds. */
  @Op(name = "NV.HitObjectExecuteShader", opcode = 5264)
  @Group("Hit objects")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.HitObjectExecuteShader %hit_object, %payload : !spirv.ptr<!spirv.nv.hit_object,
          Function>, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface NvHitObjectExecuteShaderOp extends HitObjectActionOp, PayloadOp {}

  /** Copies the attributes of a recorded hit into a variable. */
  @Op(name = "NV.HitObjectGetAttributes", opcode = 5266)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.HitObjectGetAttributes %hit_object, %hit_object_attributes
          : !spirv.ptr<!spirv.nv.hit_object, Function>,
          !spirv.ptr<vector<2xf32>, HitObjectAttributeNV>""")
  interface NvHitObjectGetAttributesOp extends HitObjectActionOp, HitAttributesOp {}

  /** Lets the device regroup invocations, so that those with like hints run together. */
  @Op(name = "NV.ReorderThreadWithHint", opcode = 5280)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example("spirv.NV.ReorderThreadWithHint %hint, %bits : i32, i32")
  interface NvReorderThreadWithHintOp extends ReorderByHintOp {}

  /** Lets the device regroup invocations, so that those with like hits run together. */
  @Op(name = "NV.ReorderThreadWithHitObject", opcode = 5279)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_NV)
  @Example(
      """
      spirv.NV.ReorderThreadWithHitObject %hit_object : !spirv.ptr<!spirv.nv.hit_object, Function>""")
  @Example(
      caption = "With a hint.",
      value =
          """
          spirv.NV.ReorderThreadWithHitObject %hit_object, %hint, %bits
              : !spirv.ptr<!spirv.nv.hit_object, Function>, i32, i32""")
  interface NvReorderThreadWithHitObjectOp extends HitObjectActionOp, HintedOp {}
}
