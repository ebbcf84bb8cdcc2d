package dev.opdef.ir.internal.bytes;

import static com.google.common.truth.Truth.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LineCounterTest {
  @Property(seed = "1", tries = 200)
  void findsPlacesInAnyOrder(@ForAll Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      text.append(random.nextInt(6) == 0 ? '\n' : 'x');
    }
    LineCounter lines = new LineCounter(text.toString().getBytes(StandardCharsets.US_ASCII));
    for (int i = 0; i < 20; i++) {
      String before = text.substring(0, random.nextInt(text.length() + 1));
      int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
      int lineStart = before.lastIndexOf('\n') + 1;
      if (random.nextBoolean()) {
        assertThat(lines.startOfLine(line)).isEqualTo(lineStart);
      }
      assertThat(lines.lineAt(before.length())).isEqualTo(line);
      assertThat(lines.columnAt(before.length())).isEqualTo(before.length() - lineStart + 1);
    }
  }
}
