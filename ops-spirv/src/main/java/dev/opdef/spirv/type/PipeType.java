package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.AccessQualifier;
import dev.opdef.spirv.enums.Capability;

/** One end of a queue of packets, through which kernels pass data in order. */
@Constraint("pipe type")
@TypeDef(name = "pipe", opcode = 38)
@Requires(capabilities = Capability.PIPES)
@Example("!spirv.pipe<ReadOnly>")
@Anchor("OpTypePipe")
public interface PipeType extends SpirvType {
  /** Whether packets are taken out or put in at this end. */
  @Param
  AccessQualifier access();
}
