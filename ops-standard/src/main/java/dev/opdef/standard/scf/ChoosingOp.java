package dev.opdef.standard.scf;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.standard.internal.scf.Yields;
import java.util.List;

/** An op that runs one of its regions, and gives what that yields. */
public interface ChoosingOp extends StructuredOp {
  /** Results that nothing uses are no longer yielded. */
  @Rewrite
  @Example(
      value =
          """
          %r:2 = scf.if %c -> (i8, i8) {
            scf.yield %a, %b : i8, i8
          } else {
            scf.yield %b, %a : i8, i8
          }
          %s = arith.muli %r#1, %a : i8""",
      becomes =
          """
          %r = scf.if %c -> (i8) {
            scf.yield %b : i8
          } else {
            scf.yield %a : i8
          }
          %s = arith.muli %r, %a : i8""")
  default void ofUnusedResults(Builder builder) {
    List<Value<?>> used = outputs().stream().filter(Value::isUsed).toList();
    if (used.size() < resultCount()) {
      Yields.keepOnly(used, this, operands(), builder);
    }
  }
}
