package dev.opdef.tosa.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvModules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ErrorConditionsTest {
  private static List<String> warnings(String zeroPoint) {
    String text =
        """
        spirv.module Logical Vulkan {
          spirv.ARM.Graph @g(%%x: T {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
              -> (T {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>})
              attributes {entry_point = true} {
            %%zero = spirv.Constant dense<0.0> : T
            %%one = spirv.Constant dense<1.0> : T
            %%y = spirv.Tosa.Negate %%x, %s, %%zero : T, T, T -> T
            spirv.ARM.GraphOutputs %%y : T
          }
        }"""
            .formatted(zeroPoint)
            .replaceAll("\\bT\\b", "!spirv.arm.tensor<1xf32>");
    SpirvModuleOp module =
        Context.withInstalledDialects().parse(text).body().operations(SpirvModuleOp.class).get(0);
    SpirvModules.lowerAbiAttributes(module);
    SpirvModules.updateVce(module);
    List<String> found = new ArrayList<>();
    SpirvBinary.serialize(module, warning -> found.add(warning.message()));
    return found;
  }

  @Test
  void aZeroPointThatTheSetForbidsIsWrittenWithAWarning() {
    assertThat(warnings("%zero")).isEmpty();
    assertThat(warnings("%one").get(0))
        .endsWith("a zero point must be zero unless it is an 8-bit integer");
    assertThat(warnings("%x").get(0)).endsWith("the zero points must come from constants");
  }
}
