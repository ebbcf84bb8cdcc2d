package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The samples are written as the reader prints them, so every way round must give the same text.
 */
final class SampleRoundTripTest {
  private static final String SAMPLES = "dev.opdef.spirv.Modules#samples";

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void textSurvives(String name) {
    String text = Modules.sample(name);
    assertThat(Modules.parse(text).toString()).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void genericFormSurvives(String name) {
    String text = Modules.sample(name);
    String generic = PrintOptions.DEFAULT.withGeneric(true).text(Modules.parse(text));
    assertThat(Modules.parse(generic).toString()).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void binarySurvives(String name) {
    String text = Modules.sample(name);
    assertThat(Modules.throughBinary(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void editedBinaryGivesAModuleOrALocatedError(String name) {
    byte[] original = Modules.write(Modules.sample(name));
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      ByteBuffer edited = ByteBuffer.wrap(original.clone()).order(ByteOrder.LITTLE_ENDIAN);
      int at = 4 * random.nextInt(original.length / 4);
      edited.putInt(
          at,
          random.nextBoolean()
              ? random.nextInt(100)
              : edited.getInt(at) ^ (1 << random.nextInt(32)));
      try {
        SpirvBinary.serialize(Modules.parse(Modules.read(edited.array()).toString()));
      } catch (DiagnosticException e) {
        assertWithMessage(e.getMessage())
            .that(e.diagnostics().get(0).location())
            .isNotEqualTo(Location.UNKNOWN);
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(0);
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource(SAMPLES)
  void binaryIsValid(String name, @TempDir Path folder) throws IOException, InterruptedException {
    Modules.requireValid(Modules.write(Modules.sample(name)), folder);
  }
}
