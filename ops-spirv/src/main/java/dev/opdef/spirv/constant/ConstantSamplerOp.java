package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.GivesWay;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.SamplerAddressingMode;
import dev.opdef.spirv.enums.SamplerFilterMode;
import dev.opdef.spirv.type.HandleType.SamplerType;

/** A sampler that a kernel spells out, and is not given by the host. */
@Op(name = "ConstantSampler", opcode = 45)
@GivesWay
@Group("Constants")
@BytecodeLayout({})
@Requires(capabilities = Capability.LITERAL_SAMPLER)
@Format("$addressing_mode `,` $filter_mode `,` `normalized` $normalized attr-dict")
@Example(
    """
    %sampler = spirv.ConstantSampler <ClampToEdge>, <Linear>, normalized true
    %copy = spirv.CopyObject %sampler : !spirv.sampler""")
public interface ConstantSamplerOp extends GlobalValueOp {
  /** What becomes of coordinates outside the image. */
  @Attr
  SamplerAddressingMode addressingMode();

  /** Whether coordinates run from 0 to 1 across the image, and do not count texels. */
  @Attr
  boolean normalized();

  /** Whether the nearest texel is taken, or its neighbors are blended. */
  @Attr
  SamplerFilterMode filterMode();

  /** The sampler. */
  @Result
  Value<SamplerType> result();

  /** The result is a sampler. */
  @Infer
  default Type resultType() {
    return SpirvTypes.sampler();
  }
}
