package dev.opdef.ir.type;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class ShapeTest {
  @Test
  void refinesWithWhatTheOtherKnows() {
    Shape rows = Shape.of(2, Shape.DYNAMIC);
    assertThat(rows.refine(Shape.of(Shape.DYNAMIC, 3))).isEqualTo(Shape.of(2, 3));
    assertThat(Shape.UNRANKED.refine(rows)).isEqualTo(rows);
    assertThat(rows.isCompatibleWith(Shape.of(2))).isFalse();
    assertThrows(IllegalArgumentException.class, () -> rows.refine(Shape.of(3, 3)));
  }

  @Test
  void tellsNoRankFromRankZero() {
    assertThat(Shape.UNRANKED).isNotEqualTo(Shape.of());
    assertThat(Shape.of().elementCount()).isEqualTo(1);
    assertThrows(IllegalStateException.class, Shape.UNRANKED::rank);
  }

  @Test
  void elementCountDoesNotWrap() {
    assertThat(Shape.of(1L << 32, 1L << 32).elementCount()).isEqualTo(Long.MAX_VALUE);
    assertThat(Shape.of(1L << 32, 1L << 32, 0).elementCount()).isEqualTo(0);
  }

  @Test
  void refusesNegativeSizes() {
    assertThrows(IllegalArgumentException.class, () -> Shape.of(-1));
  }
}
