package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.dsl.trait.SameOperandsShape;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;
import dev.opdef.standard.internal.shaped.Sizes;

/** Copies all elements of a buffer to another of the same shape, whose layout may differ. */
@Op(name = "copy")
@Reads("source")
@Writes("target")
@SameOperandsElementType
@SameOperandsShape
@Format("$source `,` $target attr-dict `:` type($source) `to` type($target)")
@UndefinedIf("the two buffers turn out to differ in shape")
@Example(
    value =
        """
    memref.copy %a, %b : memref<2xf32> to memref<2xf32, strided<[2]>>
    %e = memref.load %b[%i] : memref<2xf32, strided<[2]>>""",
    given = {"[1, 2]", "[0, 0]", "1"},
    gives = "2")
public interface CopyOp extends Operation {
  /** The buffer that is read. */
  @Operand
  @AnyMemRef
  Value<MemRefType> source();

  /** The buffer that is written. */
  @Operand
  @AnyMemRef
  Value<MemRefType> target();

  @Evaluate
  static void copy(MemRef source, MemRef target) {
    Sizes.requireEqual(source.shape(), target.shape());
    target.fill(source.contents());
  }
}
