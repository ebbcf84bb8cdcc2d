package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of the C library. */
class RealsTest {
  private static void assertClose(double found, double expected) {
    assertThat(found).isWithin(4 * Math.ulp(expected)).of(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1e-300, 1.1283791670955126e-300, 1",
    "0.1, 0.1124629160182849, 0.8875370839817152",
    "0.4999, 0.5204119951613866, 0.4795880048386134",
    "0.5, 0.5204998778130465, 0.4795001221869535",
    "0.99, 0.8385080695553698, 0.1614919304446302",
    "1, 0.8427007929497149, 0.15729920705028513",
    "2, 0.9953222650189527, 0.004677734981047265",
    "5, 0.9999999999984626, 1.5374597944280351e-12",
    "6.3, 1, 5.124221687395715e-19",
    "10, 1, 2.088487583762545e-45",
    "26.5, 1, 2.2109076642637343e-307",
    "Infinity, 1, 0",
    "-0.7, -0.6778011938374184, 1.6778011938374184",
    "-3, -0.9999779095030014, 1.9999779095030015"
  })
  void theErrorFunctionKeepsItsDigits(double x, double erf, double erfc) {
    assertClose(Reals.erf(x), erf);
    assertClose(Reals.erfc(x), erfc);
  }

  @Test
  void inverseHyperbolicsNeitherCancelNorOverflow() {
    assertClose(Reals.asinh(1e-10), 1e-10);
    assertClose(Reals.asinh(-3), -1.8184464592320668);
    assertClose(Reals.asinh(1e200), 461.2101657793691);
    assertClose(Reals.acosh(1.0000001), 0.0004472135919037347);
    assertClose(Reals.acosh(1e200), 461.2101657793691);
    assertClose(Reals.atanh(1e-10), 1e-10);
    assertClose(Reals.atanh(0.999999), 7.254328619247669);
  }

  @Test
  void theBinaryLogarithmOfAPowerOfTwoIsExact() {
    for (int n = -1074; n < 1024; n++) {
      assertThat(Reals.log2(Math.scalb(1.0, n))).isEqualTo((double) n);
    }
    assertClose(Reals.log2(1.0000001), 1.4426949695965583e-07);
  }

  @Test
  void specialValuesAreThoseOfIeee754() {
    assertThat(Reals.erf(Double.NaN)).isNaN();
    assertThat(Reals.erfc(Double.NaN)).isNaN();
    assertThat(Reals.erf(-0.0)).isEqualTo(-0.0);
    assertThat(Reals.atanh(-1)).isNegativeInfinity();
    assertThat(Reals.pow(1, Double.NaN)).isEqualTo(1.0);
    assertThat(Reals.roundAway(-2.5)).isEqualTo(-3.0);
    assertThat(Reals.roundAway(-Math.nextDown(0.5))).isEqualTo(-0.0);
    assertThat(Reals.minNumber(Double.NaN, 2)).isEqualTo(2.0);
  }
}
