package dev.opdef.spirv.constant;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import java.util.List;

/** Gives the value of a constant expression. */
@Op(name = "mlir.yield")
@Group("Constants")
@HasParent({SpecConstantOperationOp.class, SpecConstantExpressionOp.class})
@Pure
@Terminator
@Format("attr-dict $value `:` type($value)")
@Anchor("OpSpecConstantOp")
@Example(
    value =
        """
    spirv.SpecConstant @fast spec_id(0) = true
    spirv.SpecConstantExpression @exact : i1 {
      %fast = spirv.mlir.referenceof @fast : i1
      %exact = spirv.LogicalNot %fast : i1
      spirv.mlir.yield %exact : i1
    }
    spirv.func @read() -> i1 "None" {
      %exact = spirv.mlir.referenceof @exact : i1
      spirv.ReturnValue %exact : i1
    }""",
    gives = "false")
public interface YieldOp extends SpirvOp {
  /** The result of the instruction before it. */
  @Operand
  Value<Type> value();

  @Evaluate
  static Flow leave(Datum value) {
    return Flow.exit(List.of(value));
  }
}
