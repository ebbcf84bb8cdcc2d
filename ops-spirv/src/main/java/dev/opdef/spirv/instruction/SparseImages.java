package dev.opdef.spirv.instruction;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Projective;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.ImageAccess.FetchOp;
import dev.opdef.spirv.instruction.ImageAccess.StorageReadOp;
import dev.opdef.spirv.instruction.ImageAccess.TexelReadOp;
import dev.opdef.spirv.instruction.Sampling.ComponentGatherOp;
import dev.opdef.spirv.instruction.Sampling.DrefExplicitLodOp;
import dev.opdef.spirv.instruction.Sampling.DrefGatherOp;
import dev.opdef.spirv.instruction.Sampling.DrefImplicitLodOp;
import dev.opdef.spirv.instruction.Sampling.ExplicitLodOp;
import dev.opdef.spirv.instruction.Sampling.ImplicitLodOp;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.StructType;
import java.util.List;

/** Reads of images that are only partly backed by memory. */
public interface SparseImages {
  /** Gives a residency code together with what it read. */
  @Group("Sparse images")
  @Requires(capabilities = Capability.SPARSE_RESIDENCY)
  interface SparseReadOp extends TexelReadOp {
    /** A code for {@code spirv.ImageSparseTexelsResident}, and then the texel. */
    @Override
    @Result
    Value<StructType> result();

    @Override
    default Type texelType() {
      return CompositeType.partTypeOf(result().type(), 1).orElse(NoneType.NONE);
    }

    /** By default the code is an {@code i32}, and the texel has the image's sampled type. */
    @Override
    @Infer(verified = false)
    default Type defaultResultType() {
      return StructType.of(IntegerType.I32, defaultTexelType());
    }

    /**
     * The result is a struct of an integer and the texel. The texel is a scalar for a depth
     * comparison that is filtered, has any shape for {@code spirv.ImageSparseRead}, and otherwise
     * has four components.
     */
    @Verify
    default void startsWithCode(Diagnostics out) {
      List<Type> members = result().type().memberTypes();
      out.require(
          members.size() == 2 && members.get(0) instanceof IntegerType,
          "result must be a struct of an integer and a texel, but is '%s'",
          result().type());
      out.require(
          this instanceof StorageReadOp
              || Components.haveSameShape(texelType(), defaultTexelType()),
          "the result's texel must be shaped as '%s', but is '%s'",
          defaultTexelType(),
          texelType());
    }
  }

  /** Samples a sparse image at an implicit level of detail. */
  @Op(name = "ImageSparseSampleImplicitLod", opcode = 305)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseSampleImplicitLod %texture, %uv
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<2xf32> -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseSampleImplicitLodOp extends ImplicitLodOp, SparseReadOp {}

  /** Samples a sparse image at a given level of detail. */
  @Op(name = "ImageSparseSampleExplicitLod", opcode = 306)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseSampleExplicitLod %texture, %uv ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseSampleExplicitLodOp extends ExplicitLodOp, SparseReadOp {}

  /** Compares a sparse depth image with a reference, at an implicit level of detail. */
  @Op(name = "ImageSparseSampleDrefImplicitLod", opcode = 307)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseSampleDrefImplicitLod %shadow, %uv, %depth
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<2xf32>, f32 -> !spirv.struct<(i32, f32)>""")
  interface ImageSparseSampleDrefImplicitLodOp extends DrefImplicitLodOp, SparseReadOp {}

  /** Compares a sparse depth image with a reference, at a given level of detail. */
  @Op(name = "ImageSparseSampleDrefExplicitLod", opcode = 308)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseSampleDrefExplicitLod %shadow, %uv, %depth ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<2xf32>, f32, f32 -> !spirv.struct<(i32, f32)>""")
  interface ImageSparseSampleDrefExplicitLodOp extends DrefExplicitLodOp, SparseReadOp {}

  /**
   * Samples a sparse image with a projective coordinate, at an implicit level of detail. The
   * specification reserves this opcode.
   */
  @Op(name = "ImageSparseSampleProjImplicitLod", opcode = 309)
  @BytecodeLayout({})
  @Projective
  @BinaryRule(
      value = "this instruction is reserved, and may not stand",
      brokenIf = Condition.Always.class)
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSparseSampleProjImplicitLod %texture, %uv
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<3xf32> -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseSampleProjImplicitLodOp extends ImplicitLodOp, SparseReadOp {}

  /**
   * Samples a sparse image with a projective coordinate, at a given level of detail. The
   * specification reserves this opcode.
   */
  @Op(name = "ImageSparseSampleProjExplicitLod", opcode = 310)
  @BytecodeLayout({})
  @Projective
  @BinaryRule(
      value = "this instruction is reserved, and may not stand",
      brokenIf = Condition.Always.class)
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSparseSampleProjExplicitLod %texture, %uv ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled,
          NeedSampler, Rgba16f>>, vector<3xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseSampleProjExplicitLodOp extends ExplicitLodOp, SparseReadOp {}

  /**
   * Compares sparse depths with a projective coordinate, at an implicit level of detail. The
   * specification reserves this opcode.
   */
  @Op(name = "ImageSparseSampleProjDrefImplicitLod", opcode = 311)
  @BytecodeLayout({})
  @Projective
  @BinaryRule(
      value = "this instruction is reserved, and may not stand",
      brokenIf = Condition.Always.class)
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSparseSampleProjDrefImplicitLod %shadow, %uv, %depth
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<3xf32>, f32 -> !spirv.struct<(i32, f32)>""")
  interface ImageSparseSampleProjDrefImplicitLodOp extends DrefImplicitLodOp, SparseReadOp {}

  /**
   * Compares sparse depths with a projective coordinate, at a given level of detail. The
   * specification reserves this opcode.
   */
  @Op(name = "ImageSparseSampleProjDrefExplicitLod", opcode = 312)
  @BytecodeLayout({})
  @Projective
  @BinaryRule(
      value = "this instruction is reserved, and may not stand",
      brokenIf = Condition.Always.class)
  @Describe(
      member = "coordinate",
      as = "Where in the image, and then the number that those components are divided by.")
  @Example(
      """
      %r = spirv.ImageSparseSampleProjDrefExplicitLod %shadow, %uv, %depth ["Lod"], %lod
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<3xf32>, f32, f32 -> !spirv.struct<(i32, f32)>""")
  interface ImageSparseSampleProjDrefExplicitLodOp extends DrefExplicitLodOp, SparseReadOp {}

  /** Gives one channel of the four texels around a coordinate of a sparse image. */
  @Op(name = "ImageSparseGather", opcode = 314)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseGather %texture, %uv, %channel : !spirv.sampled_image<!spirv.image<f32,
          Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba16f>>, vector<2xf32>, i32
          -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseGatherOp extends ComponentGatherOp, SparseReadOp {}

  /** Compares the four depths around a coordinate of a sparse image with a reference. */
  @Op(name = "ImageSparseDrefGather", opcode = 315)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseDrefGather %shadow, %uv, %depth
          : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled,
          NeedSampler, R32f>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseDrefGatherOp extends DrefGatherOp, SparseReadOp {}

  /** Reads one texel of a sparse sampled image, unfiltered. */
  @Op(name = "ImageSparseFetch", opcode = 313)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseFetch %image, %xy : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NeedSampler, Rgba16f>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>""")
  @Example(
      caption = "At a level of detail.",
      value =
          """
      %r = spirv.ImageSparseFetch %image, %xy ["Lod"], %level : !spirv.image<f32, Dim2D, NoDepth,
          NonArrayed, SingleSampled, NeedSampler, Rgba16f>, vector<2xi32>, i32
          -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseFetchOp extends FetchOp, SparseReadOp {}

  /** Reads one texel of a sparse storage image. */
  @Op(name = "ImageSparseRead", opcode = 320)
  @BytecodeLayout({})
  @Example(
      """
      %r = spirv.ImageSparseRead %image, %xy : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
          SingleSampled, NoSampler, Rgba8>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>""")
  interface ImageSparseReadOp extends StorageReadOp, SparseReadOp {}

  /** Tests whether every texel that a sparse read touched is backed by memory. */
  @Op(name = "ImageSparseTexelsResident", opcode = 316)
  @Group("Sparse images")
  @Requires(capabilities = Capability.SPARSE_RESIDENCY)
  @Pure
  @Format("$resident_code `:` type($resident_code) attr-dict")
  @Describe(member = "result", as = "False if any of those texels has no memory.")
  @Example("%r = spirv.ImageSparseTexelsResident %code : i32")
  interface ImageSparseTexelsResidentOp extends BoolAnswerOp {
    /** The code that the read gave. */
    @Operand
    @SpirvInteger
    Value<Type> residentCode();
  }
}
