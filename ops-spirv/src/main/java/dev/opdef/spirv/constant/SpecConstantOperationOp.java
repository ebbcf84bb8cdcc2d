package dev.opdef.spirv.constant;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.InFunction;
import dev.opdef.spirv.internal.syntax.ConstantText;
import java.util.List;

/** The result of an instruction on specialization constants, for use in a function. */
@Op(name = "SpecConstantOperation")
@InFunction
@Syntax(ConstantText.Wrapping.class)
@Anchor("OpSpecConstantOp")
@Example(
    value =
        """
    spirv.SpecConstant @n spec_id(0) = 4 : i32
    spirv.func @area() -> i32 "None" {
      %n = spirv.mlir.referenceof @n : i32
      %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%n, %n) : (i32, i32) -> i32
      spirv.ReturnValue %area : i32
    }""",
    gives = "16")
@Written("wraps \"INSTRUCTION\"(%operand, ...) : (TYPE, ...) -> type($output) attr-dict")
public interface SpecConstantOperationOp extends ConstantExpression, GlobalValueOp {
  /** The instruction's result. */
  @Result
  Value<Type> output();

  @Override
  default Type type() {
    return output().type();
  }

  /**
   * The constants that the instruction takes stand before the op, and not in its body. The {@code
   * spirv.mlir.yield} has no attributes.
   */
  @Verify
  default void wrapsOneOp(Diagnostics out) {
    out.require(body().entry().size() == 2, "expected exactly 2 nested ops");
    out.require(
        body().entry().lastOp().orElseThrow().extraAttributes().isEmpty(),
        "ends in an op with attributes, which neither its text nor a binary can hold");
  }

  @Evaluate
  default List<Datum> compute(Evaluation run) {
    return run.run(body(), List.of());
  }
}
