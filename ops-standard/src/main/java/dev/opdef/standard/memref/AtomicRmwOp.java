package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.arith.AtomicRmwKind;
import dev.opdef.standard.internal.arith.Combining;
import dev.opdef.standard.internal.shaped.MemRefs.AtomicElement;

/** Combines an element of a buffer with a value in one step that no other thread can interrupt. */
@Op(name = "atomic_rmw")
@Reads("memref")
@Writes("memref")
@Order({"kind", "value"})
@AllTypesMatch({"value", "result"})
@TypesMatchWith(
    summary = "value type matches element type of memref",
    from = "memref",
    to = "value",
    by = ElementTypeOf.class)
@Format(
    """
    $kind $value `,` $memref `[` $indices `]` attr-dict
    `:` `(` type($value) `,` type($memref) `)` `->` type($result)""")
@UndefinedIf("an index is out of bounds")
@Example(
    value =
        """
    %old = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<2xf32>) -> f32
    %new = memref.load %m[%i] : memref<2xf32>""",
    given = {"0.5", "[1, 2]", "1"},
    gives = "2.5")
public interface AtomicRmwOp extends ElementAccessOp {
  /** How the two are combined. */
  @Attr
  AtomicRmwKind kind();

  /** What the element is combined with. */
  @Operand
  @AtomicElement
  Value<?> value();

  /** The element as it was before. */
  @Result
  @AtomicElement
  Value<Type> result();

  /**
   * {@code addf}, {@code mulf}, {@code maximumf} and {@code minimumf} need a float. {@code addi},
   * {@code muli}, {@code maxs}, {@code maxu}, {@code mins}, {@code minu}, {@code andi}, {@code ori}
   * and {@code xori} need an integer. The other kinds take either.
   */
  @Verify
  default void kindFitsValue(Diagnostics out) {
    Type type = value().type();
    switch (kind()) {
      case ADDF, MULF, MAXIMUMF, MINIMUMF ->
          out.require(type instanceof FloatType, "needs a float for its kind, but has '%s'", type);
      case ADDI, MULI, MAXS, MAXU, MINS, MINU, ANDI, ORI, XORI ->
          out.require(
              type instanceof IntegerType, "needs an integer for its kind, but has '%s'", type);
      // MLIR takes these with either type.
      case ASSIGN, MAXNUMF, MINNUMF -> {}
    }
  }

  @Evaluate
  default Tensor update(Tensor value, MemRef buffer, long[] index) {
    Tensor old = buffer.load(index);
    buffer.store(Combining.apply(kind(), old, value), index);
    return old;
  }
}
