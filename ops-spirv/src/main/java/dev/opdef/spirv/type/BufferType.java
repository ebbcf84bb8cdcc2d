package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.TypeDef;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.ExtensionPages;

/** A buffer's descriptor in a heap of descriptors. */
@TypeDef(name = "buffer", opcode = 5115)
@Requires(capabilities = Capability.DESCRIPTOR_HEAP_EXT)
@Example("!spirv.buffer<StorageBuffer>")
@Specification(ExtensionPages.EXT_DESCRIPTOR_HEAP)
@Anchor("OpTypeBufferEXT")
public interface BufferType extends SpirvType {
  /** The memory that the buffer is in. */
  @Param
  StorageClass storageClass();
}
