package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.type.SpirvType;

/** How many bytes a descriptor takes in a heap, which only the device knows. */
@Op(name = "EXT.ConstantSizeOf")
@Specification(ExtensionPages.EXT_DESCRIPTOR_HEAP)
@BytecodeLayout({})
@Requires(
    capabilities = Capability.DESCRIPTOR_HEAP_EXT,
    extensions = Extension.SPV_EXT_DESCRIPTOR_HEAP)
@Format("$sym_name `=` $descriptor attr-dict `:` $type")
@Example("spirv.EXT.ConstantSizeOf @stride = !spirv.sampler : i32")
public interface ConstantSizeOfOp extends ConstantSymbolOp {
  /** The type of the number. */
  @Override
  @Attr
  IntegerType type();

  /** The type of the descriptor. */
  @Attr
  Type descriptor();

  /** {@code descriptor} is a type that SPIR-V has. */
  @Verify
  default void measuresData(Diagnostics out) {
    out.require(SpirvType.accepts(descriptor()), "needs a SPIR-V type, but got '%s'", descriptor());
  }
}
