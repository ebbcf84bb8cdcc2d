package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.NumberTensor;
import java.util.List;

/** Ends a graph of a conditional or a loop, and hands values to it. */
@Op(name = "yield")
@Group("Control flow")
@Pure
@Terminator
@Format("$inputs attr-dict (`:` type($inputs)^)?")
@Specification("https://mlir.llvm.org/docs/Dialects/TOSA/")
@Example(
    """
    tosa.while_loop : () -> () {
      tosa.yield %more : tensor<i1>
    } do {
      tosa.yield
    }""")
public interface YieldOp extends TosaOp {
  /** The values. */
  @Operand
  @NumberTensor
  List<Value<TensorType>> inputs();
}
