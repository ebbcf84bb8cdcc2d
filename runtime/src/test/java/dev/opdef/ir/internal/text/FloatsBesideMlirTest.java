package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.type.FloatType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("native")
class FloatsBesideMlirTest {
  private static final int SAMPLES = 2000;

  @Test
  void everyFormatPrintsAsInMlir(@TempDir Path folder) throws IOException, InterruptedException {
    Random random = new Random(1);
    List<FloatAttribute> numbers = new ArrayList<>();
    for (FloatType type : FloatType.values()) {
      for (int i = 0; i < (type.width() <= Byte.SIZE ? 1 << type.width() : 0); i++) {
        numbers.add(FloatAttribute.ofBits(type, i));
      }
      for (int i = 0; i < (type.width() > Byte.SIZE ? SAMPLES : 0); i++) {
        numbers.add(FloatAttribute.of(type, Double.longBitsToDouble(random.nextLong())));
        numbers.add(
            FloatAttribute.of(
                type,
                random.nextInt(1 << random.nextInt(31)) * Math.pow(10, random.nextInt(30) - 20)));
      }
    }
    List<String> input = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (FloatAttribute number : numbers) {
      input.add(line("0x" + number.bigBits().toString(16) + " : " + number.type()));
      expected.add(line(number.toString()));
    }
    Path file = Files.write(folder.resolve("floats.mlir"), input);
    Process mlir =
        new ProcessBuilder("mlir-opt", "--allow-unregistered-dialect", file.toString())
            .redirectErrorStream(true)
            .start();
    List<String> printed =
        new String(mlir.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
            .lines()
            .map(String::strip)
            .toList();
    assertThat(mlir.waitFor()).isEqualTo(0);
    assertThat(printed.subList(1, expected.size() + 1))
        .containsExactlyElementsIn(expected)
        .inOrder();
  }

  private static String line(String value) {
    return "\"test.float\"() {value = " + value + "} : () -> ()";
  }
}
