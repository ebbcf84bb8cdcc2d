package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.InModule;
import dev.opdef.spirv.SpirvOp;

/** A named constant whose value is settled only when a pipeline is built. */
@Group("Constants")
@InModule
@Symbol
public interface ConstantSymbolOp extends SpirvOp {
  /** The name by which {@code spirv.mlir.referenceof}, types and other constants refer to it. */
  @Attr
  @SymbolName
  String symName();

  /** Returns the type of its value. */
  Type type();
}
