package dev.opdef.ir.attribute;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AttributeValuesTest {
  @Test
  void integersReadByTheirType() {
    assertThat(IntegerAttribute.of(IntegerType.I8, 255).longValue()).isEqualTo(-1);
    assertThat(IntegerAttribute.of(IntegerType.I1, -1)).isEqualTo(IntegerAttribute.of(true));
    assertThat(IntegerAttribute.ofBits(IntegerType.unsigned(64), -1).bigValue())
        .isEqualTo(new BigInteger("18446744073709551615"));
    assertThrows(
        IllegalArgumentException.class, () -> IntegerAttribute.of(IntegerType.signed(8), 128));
    assertThrows(IllegalArgumentException.class, () -> IntegerAttribute.of(FloatType.F32, 1));
  }

  @Test
  void floatsCompareByBits() {
    assertThat(FloatAttribute.of(FloatType.F16, 0.0))
        .isNotEqualTo(FloatAttribute.of(FloatType.F16, -0.0));
    assertThat(FloatAttribute.of(FloatType.F8E4M3FN, 1000).isNaN()).isTrue();
    assertThrows(
        IllegalArgumentException.class, () -> FloatAttribute.of(FloatType.F4E2M1FN, Double.NaN));
  }

  @Test
  void dictionariesSortByBytes() {
    String emoji = Character.toString(0x1F600);
    String wide = Character.toString(0xFF21);
    DictionaryAttribute dictionary =
        DictionaryAttribute.of(Map.of(emoji, UnitAttribute.UNIT, wide, UnitAttribute.UNIT))
            .with("b", UnitAttribute.UNIT)
            .with("B", UnitAttribute.UNIT)
            .with("b", IntegerAttribute.of(true));
    assertThat(dictionary.asMap().keySet()).containsExactly("B", "b", wide, emoji).inOrder();
    assertThat(dictionary.get("b")).hasValue(IntegerAttribute.of(true));
    assertThat(dictionary.without("b").get("b")).isEmpty();
  }

  @Test
  void aSplatStoresOneElement() {
    TensorType type = TensorType.of(FloatType.F32, 1L << 40);
    DenseElementsAttribute splat = DenseElementsAttribute.ofFloats(type, 2.5f);
    assertThat(splat.doubleAt((1L << 40) - 1)).isEqualTo(2.5);
    assertThat(splat.asFloatBuffer().remaining()).isEqualTo(1);
    assertThat(
            DenseElementsAttribute.ofInts(TensorType.of(IntegerType.I4, 3), -8, -8, -8).isSplat())
        .isTrue();
  }

  @Test
  void denseDataIsCheckedAndCannotChange() {
    TensorType type = TensorType.of(IntegerType.I8, 3);
    byte[] bytes = {1, 2, 3};
    DenseElementsAttribute dense = DenseElementsAttribute.ofBytes(type, bytes);
    bytes[0] = 9;
    assertThat(dense.longAt(0)).isEqualTo(1);
    assertThat(dense.asByteBuffer().isReadOnly()).isTrue();
    assertThat(dense.withType(TensorType.of(IntegerType.I8, 1, 3)).toString())
        .isEqualTo("dense<[[1, 2, 3]]> : tensor<1x3xi8>");
    assertThrows(IllegalArgumentException.class, () -> DenseElementsAttribute.ofInts(type, 1, 2));
    assertThrows(
        IllegalArgumentException.class, () -> DenseElementsAttribute.ofInts(type, 1, 2, 256));
    assertThrows(IllegalStateException.class, dense::asIntBuffer);
  }
}
