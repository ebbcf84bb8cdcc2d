package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.StaticMemRef;
import dev.opdef.standard.internal.shaped.Shapes;

/** Gives the buffer of a {@code memref.global}. */
@Op(name = "get_global")
@Pure
@Format("$name `:` type($result) attr-dict")
@UndefinedIf("the global is `constant`, and the result is written to")
@Example(
    value =
        """
    memref.global @limits : memref<2xi32> = dense<[3, 7]>
    func.func @limits_buffer() -> memref<2xi32> {
      %m = memref.get_global @limits : memref<2xi32>
      return %m : memref<2xi32>
    }""",
    gives = "[3, 7]")
public interface GetGlobalOp extends Operation {
  /** The global, which stands in the nearest table of symbols. */
  @Attr
  @SymbolUse(GlobalOp.class)
  String name();

  /** Its buffer, which is the same each time. */
  @Result
  @StaticMemRef
  Value<MemRefType> result();

  /** The result has the {@code type} of that global. */
  @Verify
  default void fitsGlobal(Diagnostics out, Symbols symbols) {
    GlobalOp global = (GlobalOp) symbols.lookup(this, name()).orElseThrow();
    Shapes.requireResult(global.type(), result().type(), out);
  }

  @Evaluate
  default MemRef buffer(Evaluation run) {
    GlobalOp global = (GlobalOp) run.symbols().lookup(this, name()).orElseThrow();
    return run.state(global, MemRef.class, () -> initialBufferOf(global));
  }

  private static MemRef initialBufferOf(GlobalOp global) {
    Attribute contents =
        global
            .initialValue()
            .orElseThrow(() -> Refusal.noMeaning("@%s is defined elsewhere", global.symName()));
    MemRefType type = global.type();
    Memory.Kind kind = global.constant() ? Memory.Kind.CONSTANT : Memory.Kind.GLOBAL;
    return contents instanceof UnitAttribute
        ? MemRef.allocate(type, type.shape(), new long[0], kind)
        : MemRef.of(type, Tensor.of(contents), kind);
  }
}
