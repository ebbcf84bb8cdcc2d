package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.PointerTo;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.RayTracing.PayloadOp;
import dev.opdef.spirv.instruction.RayTracing.RayOp;
import dev.opdef.spirv.instruction.RayTracing.TimedOp;
import dev.opdef.spirv.instruction.RayTracing.TraceOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.type.HandleType.HitObjectType;
import dev.opdef.spirv.type.HandleType.NvHitObjectType;
import dev.opdef.spirv.type.HandleType.RayQueryType;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.List;
import java.util.Optional;

/**
 * Instructions that keep a ray's outcome in a variable, so that invocations can be regrouped before
 * its shaders run.
 */
@Specification(ExtensionPages.EXT_SHADER_INVOCATION_REORDER)
public interface HitObjects {
  /** Works on a hit object. */
  @Group("Hit objects")
  interface HitObjectOp extends SpirvOp {
    /** The variable that holds the hit object. */
    @Operand
    @PointerTo({HitObjectType.class, NvHitObjectType.class})
    Value<Type> hitObject();
  }

  /** Changes a hit object, or acts on what it holds. */
  interface HitObjectActionOp extends HitObjectOp, ActionOp {}

  /** Takes a variable for the attributes of a hit. */
  @Group("Hit objects")
  interface HitAttributesOp extends SpirvOp {
    /** The variable for the hit's attributes, such as its barycentric coordinates. */
    @Operand
    Value<PointerLikeType> hitObjectAttributes();
  }

  /** May take a hint by which invocations are regrouped. */
  @Group("Hit objects")
  interface HintedOp extends SpirvOp {
    /** Nothing, or the hint and the number of its low bits that count. */
    @Operand
    @Int32
    List<Value<Type>> hintAndBits();

    /** {@code hint_and_bits} has two values, or none. */
    @Verify
    default void hintIsWhole(Diagnostics out) {
      out.require(
          hintAndBits().isEmpty() || hintAndBits().size() == 2,
          "takes a hint and its number of bits together or not at all");
    }
  }

  /** Records a miss without tracing. */
  @Group("Hit objects")
  interface MissRecordOp extends HitObjectActionOp, RayOp {
    /** The index of the miss shader. */
    @Operand
    @Int32
    Value<Type> missIndex();
  }

  /** Regroups invocations by a number alone. */
  @Group("Hit objects")
  interface ReorderByHintOp extends ActionOp {
    /** The number. Invocations with like hints are brought together. */
    @Operand
    @Int32
    Value<Type> hint();

    /** How many of its low bits count. */
    @Operand
    @Int32
    Value<Type> bits();
  }

  /** Traces a ray and records its outcome, without running the closest-hit or miss shader. */
  @Op(name = "EXT.HitObjectTraceRay", opcode = 5316)
  @Group("Hit objects")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectTraceRay %hit_object, %accel, %ray_flags, %cull_mask, %sbt_offset,
          %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %payload
          : !spirv.ptr<!spirv.hit_object, Function>, !spirv.acceleration_structure, i32, i32, i32,
          i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectTraceRayOp extends HitObjectActionOp, TraceOp, PayloadOp {}

  /** Traces a ray through a moving scene, and records its outcome. */
  @Op(name = "EXT.HitObjectTraceRayMotion", opcode = 5317)
  @Group("Hit objects")
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_EXT,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.EXT.HitObjectTraceRayMotion %hit_object, %accel, %ray_flags, %cull_mask, %sbt_offset,
          %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax, %time,
          %payload : !spirv.ptr<!spirv.hit_object, Function>, !spirv.acceleration_structure, i32,
          i32, i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, f32,
          !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectTraceRayMotionOp extends HitObjectActionOp, TraceOp, TimedOp, PayloadOp {}

  /** Makes a hit object hold neither a hit nor a miss. */
  @Op(name = "EXT.HitObjectRecordEmpty", opcode = 5318)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example("spirv.EXT.HitObjectRecordEmpty %hit_object : !spirv.ptr<!spirv.hit_object, Function>")
  interface ExtHitObjectRecordEmptyOp extends HitObjectActionOp {}

  /** Records a miss together with its ray's flags. */
  @Order({"hit_object", "ray_flags", "miss_index"})
  interface FlaggedMissRecordOp extends MissRecordOp {
    /** The bits of {@code RayFlags}. */
    @Operand
    @Int32
    Value<Type> rayFlags();
  }

  /** Makes a hit object hold a miss of a ray. */
  @Op(name = "EXT.HitObjectRecordMiss", opcode = 5305)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectRecordMiss %hit_object, %ray_flags, %miss_index, %ray_origin, %ray_tmin,
          %ray_direction, %ray_tmax : !spirv.ptr<!spirv.hit_object, Function>, i32, i32,
          vector<3xf32>, f32, vector<3xf32>, f32""")
  interface ExtHitObjectRecordMissOp extends FlaggedMissRecordOp {}

  /** Makes a hit object hold a miss of a ray at one moment. */
  @Op(name = "EXT.HitObjectRecordMissMotion", opcode = 5306)
  @Group("Hit objects")
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_EXT,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.EXT.HitObjectRecordMissMotion %hit_object, %ray_flags, %miss_index, %ray_origin,
          %ray_tmin, %ray_direction, %ray_tmax, %time : !spirv.ptr<!spirv.hit_object, Function>,
          i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, f32""")
  interface ExtHitObjectRecordMissMotionOp extends FlaggedMissRecordOp, TimedOp {}

  /** Makes a hit object hold a ray query's committed intersection. */
  @Op(name = "EXT.HitObjectRecordFromQuery", opcode = 5304)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Order({"hit_object", "ray_query", "sbt_record_index"})
  @Example(
      """
      spirv.EXT.HitObjectRecordFromQuery %hit_object, %ray_query, %sbt_record_index,
          %hit_object_attributes : !spirv.ptr<!spirv.hit_object, Function>,
          !spirv.ptr<!spirv.ray_query, Function>, i32,
          !spirv.ptr<vector<2xf32>, HitObjectAttributeEXT>""")
  interface ExtHitObjectRecordFromQueryOp extends HitObjectActionOp, HitAttributesOp {
    /** The variable that holds the query. */
    @Operand
    @PointerTo(RayQueryType.class)
    Value<Type> rayQuery();

    /** The index of the hit group in the shader binding table. */
    @Operand
    @Int32
    Value<Type> sbtRecordIndex();

    /** The kind of hit, for procedural geometry. */
    @Operand
    @Int32
    Optional<Value<Type>> hitKind();
  }

  /** Changes which shader a hit object will run. */
  @Op(name = "EXT.HitObjectSetShaderBindingTableRecordIndex", opcode = 5309)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectSetShaderBindingTableRecordIndex %hit_object, %sbt_record_index
          : !spirv.ptr<!spirv.hit_object, Function>, i32""")
  interface ExtHitObjectSetShaderBindingTableRecordIndexOp extends HitObjectActionOp {
    /** The index in the shader binding table. */
    @Operand
    @Int32
    Value<Type> sbtRecordIndex();
  }

  /** Runs the closest-hit or miss shader for what a hit object holds. */
  @Op(name = "EXT.HitObjectExecuteShader", opcode = 5319)
  @Group("Hit objects")
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectExecuteShader %hit_object, %payload : !spirv.ptr<!spirv.hit_object,
          Function>, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectExecuteShaderOp extends HitObjectActionOp, PayloadOp {}

  /** Copies the attributes of a recorded hit into a variable. */
  @Op(name = "EXT.HitObjectGetAttributes", opcode = 5321)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectGetAttributes %hit_object, %hit_object_attributes
          : !spirv.ptr<!spirv.hit_object, Function>,
          !spirv.ptr<vector<2xf32>, HitObjectAttributeEXT>""")
  interface ExtHitObjectGetAttributesOp extends HitObjectActionOp, HitAttributesOp {}

  /** Lets the device regroup invocations, so that those with like hints run together. */
  @Op(name = "EXT.ReorderThreadWithHint", opcode = 5314)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example("spirv.EXT.ReorderThreadWithHint %hint, %bits : i32, i32")
  interface ExtReorderThreadWithHintOp extends ReorderByHintOp {}

  /** Lets the device regroup invocations, so that those with like hits run together. */
  @Op(name = "EXT.ReorderThreadWithHitObject", opcode = 5315)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.ReorderThreadWithHitObject %hit_object : !spirv.ptr<!spirv.hit_object, Function>""")
  @Example(
      caption = "With a hint.",
      value =
          """
          spirv.EXT.ReorderThreadWithHitObject %hit_object, %hint, %bits
              : !spirv.ptr<!spirv.hit_object, Function>, i32, i32""")
  interface ExtReorderThreadWithHitObjectOp extends HitObjectActionOp, HintedOp {}

  /** Regroups invocations by a hit object, and then runs its shader. */
  @Op(name = "EXT.HitObjectReorderExecuteShader", opcode = 5310)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectReorderExecuteShader %hit_object, %payload : !spirv.ptr<!spirv.hit_object,
          Function>, !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectReorderExecuteShaderOp extends HitObjectActionOp, PayloadOp, HintedOp {}

  /** Traces a ray into a hit object, regroups invocations by it, and runs its shader. */
  @Op(name = "EXT.HitObjectTraceReorderExecute", opcode = 5311)
  @Requires(capabilities = Capability.SHADER_INVOCATION_REORDER_EXT)
  @Example(
      """
      spirv.EXT.HitObjectTraceReorderExecute %hit_object, %accel, %ray_flags, %cull_mask,
          %sbt_offset, %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax,
          %payload : !spirv.ptr<!spirv.hit_object, Function>, !spirv.acceleration_structure, i32,
          i32, i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32,
          !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectTraceReorderExecuteOp
      extends HitObjectActionOp, TraceOp, PayloadOp, HintedOp {}

  /**
   * Traces a ray through a moving scene, regroups invocations by its outcome, and runs its shader.
   */
  @Op(name = "EXT.HitObjectTraceMotionReorderExecute", opcode = 5312)
  @Requires(
      capabilities = {
        Capability.SHADER_INVOCATION_REORDER_EXT,
        Capability.RAY_TRACING_MOTION_BLUR_NV
      })
  @Example(
      """
      spirv.EXT.HitObjectTraceMotionReorderExecute %hit_object, %accel, %ray_flags, %cull_mask,
          %sbt_offset, %sbt_stride, %miss_index, %ray_origin, %ray_tmin, %ray_direction, %ray_tmax,
          %time, %payload : !spirv.ptr<!spirv.hit_object, Function>, !spirv.acceleration_structure,
          i32, i32, i32, i32, i32, vector<3xf32>, f32, vector<3xf32>, f32, f32,
          !spirv.ptr<vector<4xf32>, RayPayloadKHR>""")
  interface ExtHitObjectTraceMotionReorderExecuteOp
      extends HitObjectActionOp, TraceOp, TimedOp, PayloadOp, HintedOp {}
}
