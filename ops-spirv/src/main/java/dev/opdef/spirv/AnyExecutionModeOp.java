package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.enums.ExecutionMode;
import dev.opdef.spirv.rule.OperandConditions;
import java.util.List;

/** Says how an entry point runs. */
@InModule
@Group("Module structure")
@BinaryRule(
    value = "a mode that takes ids is set by spirv.ExecutionModeId, and no other is",
    brokenIf = OperandConditions.MismatchedMode.class)
public interface AnyExecutionModeOp extends SpirvOp {
  /** The entry point's function. */
  @Attr
  @SymbolUse(FuncOp.class)
  String fn();

  /** What is set, such as {@code LocalSize} or {@code OriginUpperLeft}. */
  @Attr
  ExecutionMode executionMode();

  /** Returns the values that it is set to. */
  List<?> values();

  /**
   * {@code values} has one entry for each operand of the mode: three for {@code LocalSize} or
   * {@code LocalSizeId}, say, and none for {@code OriginUpperLeft}.
   */
  @Verify
  default void hasItsValues(Diagnostics out) {
    int wanted = executionMode().parameters().size();
    out.require(
        values().size() == wanted,
        "sets a mode that takes %s value(s), but has %s",
        wanted,
        values().size());
  }
}
