package dev.opdef.spirv.instruction;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.constraint.SharesOpcode;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Extension;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** What must hold for every instruction. */
final class InstructionCatalogTest {
  static List<OpDefinition> instructions() {
    return Lines.CONTEXT.ops().stream()
        .filter(op -> op.javaType().getPackageName().equals(Lines.class.getPackageName()))
        .toList();
  }

  @Test
  void everyOpHasExamplesThatPass() {
    List<String> names = instructions().stream().map(OpDefinition::name).toList();
    ExampleChecker.Report report = ExampleChecker.of(Lines.CONTEXT).check(names);
    assertThat(report.failures()).isEmpty();
    assertThat(report.withoutExample()).isEmpty();
    assertThat(report.checked()).isAtLeast(400);
  }

  @Test
  void everyExampleComesBackFromTheBinaryUnchanged() {
    for (OpDefinition op : instructions()) {
      for (String example : op.examples()) {
        SpirvModuleOp module = Lines.module(example);
        assertThat(Lines.throughBinary(module).toString()).isEqualTo(module.toString());
      }
    }
  }

  @Test
  void namesAreTheGrammarsWithTheVendorFirst() {
    Map<String, String> renamed = new TreeMap<>();
    for (OpDefinition op : instructions()) {
      if (op.has(SharesOpcode.class)) {
        continue;
      }
      String ours = op.name().replaceFirst("spirv\\.(?:([A-Z]+)\\.)?(\\w+)", "Op$2$1");
      String theirs = CoreOpcode.of(op.opcode().orElseThrow().number()).orElseThrow().spelling();
      if (!ours.equals(theirs)) {
        renamed.put(ours, theirs);
      }
    }
    // MLIR knows these two by the names that the grammar has since made aliases.
    assertThat(renamed)
        .containsExactly(
            "OpControlBarrierArriveINTEL",
            "OpControlBarrierArriveEXT",
            "OpControlBarrierWaitINTEL",
            "OpControlBarrierWaitEXT");
  }

  @Test
  void availabilityStandsOnTheOp() {
    assertThat(Lines.CONTEXT.op(RayTracing.KhrTraceRayOp.class).rules(Availability.class))
        .containsExactly(
            Availability.of(Capability.RAY_TRACING_KHR).through(Extension.SPV_KHR_RAY_TRACING));
    assertThat(Lines.CONTEXT.op(IntegerArithmetic.IAddOp.class).rules(Availability.class))
        .isEmpty();
  }
}
