package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.ExtensionPages;

/** A composite whose parts are all one specialization constant. */
@Op(name = "EXT.SpecConstantCompositeReplicate")
@Specification(ExtensionPages.EXT_REPLICATED_COMPOSITES)
@Requires(
    capabilities = Capability.REPLICATED_COMPOSITES_EXT,
    extensions = Extension.SPV_EXT_REPLICATED_COMPOSITES)
@Format("$sym_name ` ` `(` $constituent `)` attr-dict `:` $type")
@Example(
    """
    spirv.SpecConstant @gain spec_id(0) = 1.0 : f32
    spirv.EXT.SpecConstantCompositeReplicate @gains (@gain) : vector<4xf32>""")
public interface ReplicatedSpecConstantOp extends ConstantSymbolOp {
  /** The type of the composite. */
  @Override
  @Attr
  Type type();

  /** The name of a specialization constant, or a value. */
  @Attr
  Attribute constituent();

  /** {@code type} is a composite, and {@code constituent} has the type of its parts. */
  @Verify
  default void constituentFitsParts(Diagnostics out, Symbols symbols) {
    ConstantValues.verify(constituent(), ConstantValues.partType(type(), 0, out), this, symbols);
  }
}
