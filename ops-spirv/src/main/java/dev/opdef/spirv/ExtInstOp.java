package dev.opdef.spirv;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An instruction of an extended set that no loaded dialect declares. It is kept as it was read, and
 * written back.
 */
@Op(name = "ExtInst")
@BytecodeLayout({})
@InFunction
@Format(
    value =
        """
        $set $number `(` custom<Arguments>($arguments, $values) `)` (`forward` $forward_references^)?
        attr-dict `:` functional-type($values, results)""",
    custom = ModuleText.class)
@Example(
    """
    spirv.func @trace(%x: f32) "None" {
      spirv.ExtInst "NonSemantic.DebugPrintf" 1("x is %f", %x) : (f32) -> ()
      spirv.Return
    }""")
@Example(
    caption = "With a result, and as `OpExtInstWithForwardRefsKHR`.",
    value =
        """
        spirv.func @scope() "None" {
          %r = spirv.ExtInst "NonSemantic.Demo" 2(7 : i32) forward : () -> i32
          spirv.Return
        }""")
public interface ExtInstOp extends AnyExtInstOp {
  /** The values that stand, in order, where {@code arguments} has {@code unit}. */
  @Operand
  List<Value<Type>> values();

  /** What it gives, unless that is void. */
  @Result
  Optional<Value<Type>> output();

  /**
   * {@code values} has one value for each {@code unit} in {@code arguments}. The custom form sees
   * to that, as it mixes the two.
   */
  @Verify
  default void valuesFillGaps(Diagnostics out) {
    int gaps = Collections.frequency(arguments(), UnitAttribute.UNIT);
    out.require(
        gaps == values().size(),
        "has %s operand(s) for %s unit argument(s)",
        values().size(),
        gaps);
  }
}
