package dev.opdef.spirv.internal.pass;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.PassDef;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.pass.Transform;
import dev.opdef.spirv.Specialization;
import dev.opdef.spirv.SpirvModuleOp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Sets the specialization constants of each {@code spirv.module}.
 *
 * @param set the new default values, each as {@code ID:VALUE}: {@code 0:64,1:true,2:0.5}
 * @param freeze make all values final, so that the client cannot replace them and they can be
 *     folded
 */
@PassDef(name = "spirv-specialize", on = SpirvModuleOp.class)
@Example(
    options = "set=0:64",
    value =
        """
        spirv.module Logical GLSL450 {
          spirv.SpecConstant @width spec_id(0) = 1 : i32
        }""",
    becomes =
        """
        spirv.module Logical GLSL450 {
          spirv.SpecConstant @width spec_id(0) = 64 : i32
        }""")
public record SpecializePass(List<String> set, boolean freeze) implements Transform {
  /** Checks the form of the values. */
  public SpecializePass {
    set = List.copyOf(set);
    byId(set);
  }

  @Override
  public void run(Operation root, Consumer<Diagnostic> report) {
    SpirvModuleOp module = (SpirvModuleOp) root;
    Specialization.setDefaults(module, byId(set));
    if (freeze) {
      Specialization.freeze(module);
    }
  }

  private static Map<Integer, String> byId(List<String> settings) {
    Map<Integer, String> values = new HashMap<>();
    for (String setting : settings) {
      String[] parts = setting.split(":", 2);
      if (parts.length < 2
          || !parts[0].matches("[0-9]{1,10}")
          || Long.parseLong(parts[0]) >>> Integer.SIZE != 0) {
        throw new PassOptionException("option 'set' takes ID:VALUE, not '" + setting + "'");
      } else if (values.put(Integer.parseUnsignedInt(parts[0]), parts[1]) != null) {
        throw new PassOptionException("option 'set' has the id " + parts[0] + " twice");
      }
    }
    return values;
  }
}
