package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.math.RoundingMode;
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

  @Property
  void aProductHasAnUpperHalf(@ForAll long a, @ForAll long b) {
    BigInteger unsigned =
        new BigInteger(Long.toUnsignedString(a)).multiply(new BigInteger(Long.toUnsignedString(b)));
    assertThat(Scalars.unsignedHighProduct(a, b, 64))
        .isEqualTo(unsigned.shiftRight(64).longValue());
    BigInteger signed = BigInteger.valueOf(a >> 16).multiply(BigInteger.valueOf(b >> 16));
    assertThat(Scalars.highProduct(a >> 16, b >> 16, 48))
        .isEqualTo(signed.shiftRight(48).longValue());
  }

  @Test
  void aRoundingModePicksANeighbour() {
    assertThat(Scalars.round(2049, FloatType.F16, RoundingMode.HALF_EVEN)).isEqualTo(2048.0);
    assertThat(Scalars.round(2049, FloatType.F16, RoundingMode.HALF_UP)).isEqualTo(2050.0);
    assertThat(Scalars.round(-1e-30, FloatType.F16, RoundingMode.FLOOR)).isEqualTo(-0x1p-24);
    assertThat(Scalars.round(-1e-30, FloatType.F16, RoundingMode.CEILING)).isEqualTo(-0.0);
    assertThat(Scalars.round(1e9, FloatType.F16, RoundingMode.DOWN)).isEqualTo(65504.0);
    assertThat(Scalars.round(65505, FloatType.F16, RoundingMode.CEILING)).isPositiveInfinity();
  }

  @Test
  void aFloatBecomesAnIntegerOnlyInRange() {
    assertThat(Scalars.toSigned(-128.9, 8)).isEqualTo(-128);
    assertThat(Scalars.toUnsigned(-0.9, 8)).isEqualTo(0);
    assertThat(Scalars.toUnsigned(0x1.8p63, 64)).isEqualTo(3L << 62);
    assertThrows(Undefined.class, () -> Scalars.toSigned(0x1p63, 64));
    assertThrows(Undefined.class, () -> Scalars.toUnsigned(Double.NaN, 8));
  }
}
