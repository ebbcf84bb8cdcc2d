package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.type.FloatType;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScalarsTest {
  @Property
  void anIntegerIsRoundedOnce(@ForAll long value) {
    assertThat(Scalars.toFloat(value, FloatType.F32)).isEqualTo((double) (float) value);
    assertThat(Scalars.toFloat(value, FloatType.F64)).isEqualTo((double) value);
    assertThat(Scalars.unsignedToFloat(value, FloatType.F64))
        .isEqualTo(Double.parseDouble(Long.toUnsignedString(value)));
  }

  @Test
  void aBitBeyondADoubleBreaksATie() {
    long justAboveTie = (1L << 60) + (1L << 36) + 1;
    assertThat(Scalars.toFloat(justAboveTie, FloatType.F32)).isEqualTo(0x1.000002p60);
  }

  @Property
  void aFusedProductIsRoundedOnce(@ForAll float a, @ForAll float b, @ForAll float c) {
    assertThat(Scalars.fma(a, b, c, FloatType.F32)).isEqualTo((double) Math.fma(a, b, c));
  }

  @Test
  void aTinyAddendBreaksATie() {
    double a = 1 + 0x1p-12; // Its square lies halfway between two floats.
    assertThat(Scalars.fma(a, a, 0x1p-100, FloatType.F32)).isEqualTo(1 + 0x1p-11 + 0x1p-23);
  }
}
