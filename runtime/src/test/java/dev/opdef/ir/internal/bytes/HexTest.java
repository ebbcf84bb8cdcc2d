package dev.opdef.ir.internal.bytes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class HexTest {
  @Property(seed = "1", tries = 200)
  void agreesWithTheJdk(@ForAll @Size(max = 3000) byte[] data) {
    byte[] text = new byte[2 * data.length];
    Hex.encode(Words.view(data), data.length, text, 0);
    assertThat(new String(text, StandardCharsets.US_ASCII))
        .isEqualTo(HexFormat.of().withUpperCase().formatHex(data));
    byte[] lowerCase = HexFormat.of().formatHex(data).getBytes(StandardCharsets.US_ASCII);
    assertThat(Hex.decode(text, 0, text.length)).isEqualTo(data);
    assertThat(Hex.decode(lowerCase, 0, text.length)).isEqualTo(data);
  }

  @Test
  void refusesEveryOtherByteInEveryPlace() {
    // Whole blocks and the rest after them are decoded in different ways.
    for (int place = 2036; place < 2050; place++) {
      for (int c = 0; c < 256; c++) {
        byte[] text = "0123abCDef".repeat(205).getBytes(StandardCharsets.US_ASCII);
        text[place] = (byte) c;
        assertWithMessage("byte %s at %s", c, place)
            .that(Hex.decode(text, 0, text.length) != null)
            .isEqualTo(HexFormat.isHexDigit(c));
      }
    }
  }
}
