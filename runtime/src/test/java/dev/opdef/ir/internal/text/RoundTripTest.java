package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
  private static final String EDITS = "<>[](){}:,-?*x#!@\"\\0.9e \n";

  @Property(seed = "1", tries = 600)
  void attributesSurviveText(@ForAll Random random) {
    Attribute attribute = new RandomValues(random).attribute(3);
    Attribute read = Texts.read(Texts.printFile(attribute));
    assertThat(read).isEqualTo(attribute);
    assertThat(read.hashCode()).isEqualTo(attribute.hashCode());
  }

  @Property(seed = "2", tries = 1500)
  void editedTextGivesAValueOrALocatedError(@ForAll Random random) {
    StringBuilder text = new StringBuilder(Texts.printFile(new RandomValues(random).attribute(2)));
    int at = random.nextInt(text.length());
    text.replace(
        at, at + random.nextInt(3), String.valueOf(EDITS.charAt(random.nextInt(EDITS.length()))));
    Attribute read;
    try {
      read = Texts.read(text.toString());
    } catch (DiagnosticException refusal) {
      assertThat(refusal).hasMessageThat().containsMatch("^in.mlir:\\d+:\\d+: error: ");
      return;
    }
    String printed = Texts.printFile(read);
    assertThat(Texts.printFile(Texts.read(printed))).isEqualTo(printed);
  }

  @Property(seed = "3")
  void stringsKeepAnyBytes(@ForAll byte[] bytes) {
    assertThat(
            ((StringAttribute) Text.parseAttribute(StringAttribute.of(bytes).toString())).bytes())
        .isEqualTo(bytes);
  }

  @Property(seed = "4", tries = 3000)
  void decimalsRoundAsInJava(@ForAll Random random) {
    String literal =
        new BigInteger(1 + random.nextInt(80), random)
            + "."
            + random.nextInt(100)
            + "e"
            + (random.nextInt(110) - 70);
    assertThat(Text.parseAttribute(literal + " : f32"))
        .isEqualTo(FloatAttribute.of(FloatType.F32, Float.parseFloat(literal)));
    assertThat(Text.parseAttribute(literal))
        .isEqualTo(FloatAttribute.of(FloatType.F64, Double.parseDouble(literal)));
  }

  @Property(seed = "5")
  void wideFormatsHoldEveryDouble(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits);
    assertThat(FloatAttribute.of(FloatType.F80, value).doubleValue()).isEqualTo(value);
    assertThat(FloatAttribute.of(FloatType.F128, value).doubleValue()).isEqualTo(value);
  }
}
