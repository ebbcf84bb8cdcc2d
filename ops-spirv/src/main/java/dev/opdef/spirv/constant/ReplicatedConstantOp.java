package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.type.AnySpirvType;

/** A composite whose parts all have one value. */
@Op(name = "EXT.ConstantCompositeReplicate")
@Specification(ExtensionPages.EXT_REPLICATED_COMPOSITES)
@Group("Constants")
@Requires(
    capabilities = Capability.REPLICATED_COMPOSITES_EXT,
    extensions = Extension.SPV_EXT_REPLICATED_COMPOSITES)
@Format("` ` `[` $value `]` `:` type($replicated_constant) attr-dict")
@Example("%ones = spirv.EXT.ConstantCompositeReplicate [1.0 : f32] : !spirv.array<256 x f32>")
@Example(
    value = "%ones = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<3xi32>",
    gives = "[1, 1, 1]")
public interface ReplicatedConstantOp extends GlobalValueOp {
  /** The value of each part, or of each part's parts. */
  @Attr
  Attribute value();

  /** The composite that is filled with it. */
  @Result
  @AnySpirvType
  Value<Type> replicatedConstant();

  /**
   * The result is a composite whose parts have one type. {@code value} has that type, or that of
   * those parts' own parts.
   */
  @Verify
  default void valueFitsParts(Diagnostics out) {
    ConstantValues.verifyReplicated(value(), replicatedConstant().type(), out);
  }

  @Evaluate
  default Datum datum(Evaluation run) {
    return ConstantData.at(this, run).replicated(value(), replicatedConstant().type());
  }
}
