package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TrainingTest {
  /** The launcher hides this run's output, so a sample gone stale would only make starts slower. */
  @Test
  void theSamplesAreAccepted() throws IOException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Training.run(new PrintStream(err, true, StandardCharsets.UTF_8));
    assertThat(err.toString(StandardCharsets.UTF_8)).isEmpty();
  }
}
