package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.MemRefs.RankedMemRef;
import java.util.List;

/** Promises that some buffers share no memory. The promise holds for the users of the results. */
@Op(name = "distinct_objects")
@Pure
@Format("$inputs attr-dict `:` type($inputs)")
@UndefinedIf("two of `inputs` overlap")
@Example(
    value = "%p, %q = memref.distinct_objects %a, %b : memref<?xf32>, memref<1xi32>",
    given = {"[1, 2]", "[3]"},
    gives = {"[1, 2]", "[3]"})
public interface DistinctObjectsOp extends Operation {
  /** The buffers, of which there is at least one. */
  @Operand
  @RankedMemRef
  List<Value<MemRefType>> inputs();

  /** The same buffers. */
  @Result
  @RankedMemRef
  List<Value<MemRefType>> outputs();

  /** There is at least one operand, and one result of the same type for each. */
  @Infer
  default List<Type> inputTypes(Diagnostics out) {
    out.require(!inputs().isEmpty(), "needs at least one operand");
    return Values.typesOf(inputs());
  }

  @Evaluate
  static List<MemRef> check(List<MemRef> buffers) {
    for (int i = 0; i < buffers.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (buffers.get(j).overlaps(buffers.get(i))) {
          throw Undefined.because("the buffers #%s and #%s share memory", j, i);
        }
      }
    }
    return buffers;
  }
}
