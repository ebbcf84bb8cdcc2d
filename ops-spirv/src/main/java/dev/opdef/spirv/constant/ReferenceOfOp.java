package dev.opdef.spirv.constant;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.eval.SymbolData;

/** The value of a specialization constant. */
@Op(name = "mlir.referenceof")
@Group("Constants")
@Format("$spec_const attr-dict `:` type($reference)")
@Anchor("OpSpecConstant")
@Example(
    value =
        """
    spirv.SpecConstant @gain spec_id(0) = 1.0 : f32
    spirv.func @read() -> f32 "None" {
      %gain = spirv.mlir.referenceof @gain : f32
      spirv.ReturnValue %gain : f32
    }""",
    gives = "1.0")
public interface ReferenceOfOp extends GlobalValueOp {
  /** The name of a specialization constant of this module. */
  @Attr
  @SymbolUse
  String specConst();

  /** Its value once the pipeline is built. */
  @Result
  Value<Type> reference();

  /** {@code spec_const} names a specialization constant, and the result has its type. */
  @Verify
  default void matchesConstant(Diagnostics out, Symbols symbols) {
    ConstantValues.verify(SymbolRefAttribute.of(specConst()), reference().type(), this, symbols);
  }

  /** Gives the value that is bound to the name, or else the default. */
  @Evaluate
  default Datum datum(Evaluation run) {
    return SymbolData.of(this, SymbolRefAttribute.of(specConst()), run);
  }
}
