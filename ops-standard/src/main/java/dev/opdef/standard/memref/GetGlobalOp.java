package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.StaticMemRef;
import dev.opdef.standard.internal.shaped.Shapes;

/** Gives the buffer of a {@code memref.global}. Writing to a constant one is undefined behavior. */
@Op(name = "get_global")
@Pure
@Format("$name `:` type($result) attr-dict")
@Example(
    """
    memref.global @counter : memref<i32> = dense<0>
    func.func @counter_buffer() -> memref<i32> {
      %m = memref.get_global @counter : memref<i32>
      return %m : memref<i32>
    }""")
public interface GetGlobalOp extends Operation {
  /** The global, which stands in the nearest table of symbols. */
  @Attr
  @SymbolUse(GlobalOp.class)
  String name();

  /** The buffer. */
  @Result
  @StaticMemRef
  Value<MemRefType> result();

  /** The result has the global's type. */
  @Verify
  default void fitsGlobal(Diagnostics out, Symbols symbols) {
    GlobalOp global = (GlobalOp) symbols.lookup(this, name()).orElseThrow();
    Shapes.requireResult(global.type(), result().type(), out);
  }
}
