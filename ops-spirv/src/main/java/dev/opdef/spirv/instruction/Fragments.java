package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.NumberOrVector;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Answers.FloatAnswerOp;
import dev.opdef.spirv.instruction.Answers.Int32AnswerOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.type.ImageType;
import java.util.Optional;

/** Instructions for fragment shaders: helper invocations, interlocks and the tile's attachments. */
public interface Fragments {
  /**
   * Drops this fragment's outputs and later stores, but runs on so that its neighbors keep their
   * derivatives.
   */
  @Op(name = "DemoteToHelperInvocation", opcode = 5380)
  @Group("Fragments")
  @Requires(
      capabilities = Capability.DEMOTE_TO_HELPER_INVOCATION,
      extensions = Extension.SPV_EXT_DEMOTE_TO_HELPER_INVOCATION,
      since = Version.V1_6)
  @Example("spirv.DemoteToHelperInvocation")
  interface DemoteToHelperInvocationOp extends BareOp {}

  /** Tests whether this invocation now runs only to serve its neighbors' derivatives. */
  @Op(name = "EXT.IsHelperInvocation", opcode = 5381)
  @Specification(ExtensionPages.EXT_DEMOTE_TO_HELPER_INVOCATION)
  @Group("Fragments")
  @Requires(
      capabilities = Capability.DEMOTE_TO_HELPER_INVOCATION,
      extensions = Extension.SPV_EXT_DEMOTE_TO_HELPER_INVOCATION)
  @Format("attr-dict `:` type($result)")
  @Describe(member = "result", as = "True in a helper invocation.")
  @Example("%r = spirv.EXT.IsHelperInvocation : i1")
  interface ExtIsHelperInvocationOp extends BoolAnswerOp {}

  /** Enters a section that fragments which overlap run one at a time. */
  @Op(name = "EXT.BeginInvocationInterlock", opcode = 5364)
  @Specification(ExtensionPages.EXT_FRAGMENT_SHADER_INTERLOCK)
  @Group("Fragments")
  @Requires(
      capabilities = {
        Capability.FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
        Capability.FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
        Capability.FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT
      },
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  @Example("spirv.EXT.BeginInvocationInterlock")
  interface ExtBeginInvocationInterlockOp extends BareOp {}

  /** Leaves the section that {@code BeginInvocationInterlock} entered. */
  @Op(name = "EXT.EndInvocationInterlock", opcode = 5365)
  @Specification(ExtensionPages.EXT_FRAGMENT_SHADER_INTERLOCK)
  @Group("Fragments")
  @Requires(
      capabilities = {
        Capability.FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
        Capability.FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
        Capability.FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT
      },
      extensions = Extension.SPV_EXT_FRAGMENT_SHADER_INTERLOCK)
  @Example("spirv.EXT.EndInvocationInterlock")
  interface ExtEndInvocationInterlockOp extends BareOp {}

  /** Reads what the framebuffer holds at this fragment. */
  @Group("Fragments")
  @Reads
  @Format("operands attr-dict `:` functional-type(operands, results)")
  interface AttachmentReadOp extends SpirvOp {
    /** The sample to read; sample 0 if absent. */
    @Operand
    @Int32
    Optional<Value<Type>> sample();
  }

  /** Reads a color attachment at this fragment. */
  @Op(name = "EXT.ColorAttachmentRead", opcode = 4160)
  @Specification(ExtensionPages.EXT_SHADER_TILE_IMAGE)
  @Requires(capabilities = Capability.TILE_IMAGE_COLOR_READ_ACCESS_EXT)
  @Order({"attachment"})
  @Example(
      """
      %r = spirv.EXT.ColorAttachmentRead %color : (!spirv.image<f32, TileImageDataEXT, NoDepth,
          NonArrayed, SingleSampled, NoSampler, Unknown>) -> vector<4xf32>""")
  interface ExtColorAttachmentReadOp extends AttachmentReadOp {
    /** An image whose {@code dim} is {@code TileImageDataEXT}. */
    @Operand
    Value<ImageType> attachment();

    /** The color that it holds here. */
    @Result
    @NumberOrVector
    Value<Type> result();

    /** By default the result is four components of the attachment's sampled type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Texels.vectorOf(attachment().type());
    }
  }

  /** Reads the depth attachment at this fragment. */
  @Op(name = "EXT.DepthAttachmentRead", opcode = 4161)
  @Specification(ExtensionPages.EXT_SHADER_TILE_IMAGE)
  @Requires(capabilities = Capability.TILE_IMAGE_DEPTH_READ_ACCESS_EXT)
  @Describe(member = "result", as = "The depth that it holds here.")
  @Example("%r = spirv.EXT.DepthAttachmentRead %sample : (i32) -> f32")
  interface ExtDepthAttachmentReadOp extends AttachmentReadOp, FloatAnswerOp {}

  /** Reads the stencil attachment at this fragment. */
  @Op(name = "EXT.StencilAttachmentRead", opcode = 4162)
  @Specification(ExtensionPages.EXT_SHADER_TILE_IMAGE)
  @Requires(capabilities = Capability.TILE_IMAGE_STENCIL_READ_ACCESS_EXT)
  @Describe(member = "result", as = "The stencil value that it holds here.")
  @Example("%r = spirv.EXT.StencilAttachmentRead : () -> i32")
  interface ExtStencilAttachmentReadOp extends AttachmentReadOp, Int32AnswerOp {}
}
