package dev.opdef.ir.internal.bytes;

import static com.google.common.truth.Truth.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineCounterTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 40, 5000})
  void anyOrderGivesThePlaceThatCountingDoes(int meanLength) {
    Random random = new Random(meanLength);
    byte[] file = new byte[20_480];
    int[] lineOf = new int[file.length + 1];
    List<Integer> starts = new ArrayList<>(List.of(0));
    for (int i = 0; i < file.length; i++) {
      lineOf[i] = starts.size();
      if (random.nextInt(meanLength) == 0) {
        file[i] = '\n';
        starts.add(i + 1);
      }
    }
    lineOf[file.length] = starts.size();

    for (int round = 0; round < 200; round++) {
      LineCounter lines = new LineCounter(file);
      for (int step = 0; step < 20; step++) {
        int offset = random.nextInt(file.length + 1);
        int line = lineOf[offset];
        int start = starts.get(line - 1);
        switch (random.nextInt(3)) {
          case 0 -> assertThat(lines.startOfLine(line)).isEqualTo(start);
          case 1 -> lines.skip(start, offset);
          default -> {
            assertThat(lines.lineAt(offset)).isEqualTo(line);
            assertThat(lines.columnAt(offset)).isEqualTo(offset - start + 1);
          }
        }
      }
      assertThat(lines.startOfLine(0)).isEqualTo(-1);
      assertThat(lines.startOfLine(starts.size() + 1)).isEqualTo(-1);
    }
  }

  /** Walking from end to end each time would read two terabytes. */
  @Test
  void distantPlacesAreReachedWithoutReadingWhatLiesBetween() {
    int count = 5_000_000;
    byte[] file = "abc\n".repeat(count).getBytes(StandardCharsets.UTF_8);
    LineCounter lines = new LineCounter(file);
    for (int i = 0; i < 50_000; i++) {
      assertThat(lines.lineAt(4 * i)).isEqualTo(i + 1);
      assertThat(lines.startOfLine(count - i)).isEqualTo(4 * (count - i - 1));
    }
  }
}
