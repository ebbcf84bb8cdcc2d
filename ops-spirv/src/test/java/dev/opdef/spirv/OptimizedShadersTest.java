package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.spirv.enums.CoreOpcode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole modules, through the passes for any dialect and into a binary. */
final class OptimizedShadersTest {
  private static final String PASSES = "inline,symbol-dce,canonicalize,cse";

  private static byte[] optimized(String sample) {
    SpirvModuleOp module = Modules.parse(Modules.sample(sample));
    Pipeline pipeline = Passes.installed().parse("spirv.module(" + PASSES + ")", Modules.CONTEXT);
    assertThat(PassManager.DEFAULT.run(pipeline, module)).isEmpty();
    return SpirvBinary.serialize(module);
  }

  @Test
  void whatIsNeedlessGoes() {
    byte[] binary = optimized("fragment");
    for (CoreOpcode gone :
        List.of(CoreOpcode.I_SUB, CoreOpcode.LOGICAL_NOT, CoreOpcode.COMPOSITE_CONSTRUCT)) {
      assertThat(Modules.instructions(binary, gone)).isEmpty();
    }
    assertThat(Modules.instructions(binary, CoreOpcode.SELECTION_MERGE)).hasSize(1);
  }

  @Test
  void decorationsStayOnTheirOwnInstructions() {
    List<String> decorated = new ArrayList<>();
    Modules.read(optimized("fragment"))
        .walk(
            FuncOp.class,
            function ->
                function.walk(
                    op ->
                        op.extraAttributes()
                            .asMap()
                            .keySet()
                            .forEach(name -> decorated.add(op.operationName() + " " + name))));
    assertThat(decorated)
        .containsExactly(
            "spirv.FMul no_contraction", // In the function, and where it was inlined.
            "spirv.FMul no_contraction",
            "spirv.IAdd non_uniform",
            "spirv.AccessChain non_uniform",
            "spirv.Load non_uniform",
            "spirv.FAdd relaxed_precision");
  }

  @Test
  void equalOpsStayApartByDecorationAndByBlock() {
    byte[] binary = optimized("fragment");
    assertThat(Modules.instructions(binary, CoreOpcode.F_ADD)).hasSize(3);
    assertThat(Modules.instructions(binary, CoreOpcode.SAMPLED_IMAGE)).hasSize(2);
    assertThat(Modules.instructions(binary, CoreOpcode.IMAGE_SAMPLE_IMPLICIT_LOD)).hasSize(2);
  }

  @Tag("native")
  @ParameterizedTest
  @ValueSource(strings = {"fragment", "flow", "data", "graph"})
  void binaryIsValid(String sample, @TempDir Path folder) throws IOException, InterruptedException {
    Modules.requireValid(optimized(sample), folder);
  }
}
