package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The second page of the tutorial does what it says. */
class TutorialTest {
  @TempDir Path folder;

  private Path save(String name, String page, String language) throws IOException {
    String text =
        Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
            .matcher(page)
            .results()
            .map(block -> block.group(1))
            .collect(Collectors.joining());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void thePassAndTheLoweringRun() throws IOException {
    String page = Files.readString(Path.of("../docs/tutorial-passes.md"));
    String first = Files.readString(Path.of("../docs/tutorial.md"));
    String dialect = "--dialect-path=" + save("Stack.java", first, "java");
    String passes = "--dialect-path=" + save("StackPasses.java", page, "java");
    Path swap = save("swap.mlir", page, "mlir");

    String convert = "--convert-stack-to-memref";
    Call lowered =
        Call.of("opt", dialect, passes, "--stack-limit=capacity=8", convert, "--cse", swap);
    assertThat(lowered.err()).isEmpty();
    assertThat(lowered.out()).contains("@take(%arg0: memref<?xi32>)");
    assertThat(Call.withInput(lowered.out(), "run", "-", "--input=1.5", "--input=2.5").out())
        .isEqualTo("2.500000e+00 : f32\n1.500000e+00 : f32\n");

    Path program = save("program.mlir", first, "mlir");
    List<String> refusals = Files.readAllLines(save("refusals.txt", page, "text"));
    assertThat(Call.of("opt", dialect, passes, convert, program).err()).contains(refusals.get(0));
    assertThat(Call.of("opt", dialect, passes, convert, swap).err()).contains(refusals.get(1));
  }
}
