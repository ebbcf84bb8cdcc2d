package dev.opdef.spirv.enums;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.type.DialectType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Availability;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class EnumerantTest {
  @Test
  void capabilitiesImplyOthersAtAnyDepth() {
    assertThat(Capability.withImplied(List.of(Capability.GEOMETRY_POINT_SIZE)))
        .containsExactly(
            Capability.GEOMETRY_POINT_SIZE,
            Capability.GEOMETRY,
            Capability.SHADER,
            Capability.MATRIX);
  }

  @Test
  void capabilitiesStandByNumberAndMayImplyLaterOnes() {
    assertThat(
            Arrays.stream(Capability.values())
                .map(SpirvAttributes.capabilityKind()::numberOf)
                .toList())
        .isInStrictOrder();
    assertThat(Capability.FLOAT8_COOPERATIVE_MATRIX_EXT.availability())
        .isEqualTo(
            Availability.of(Capability.FLOAT8_EXT, Capability.COOPERATIVE_MATRIX_KHR)
                .through(Extension.SPV_EXT_FLOAT8));
  }

  @Test
  void casesAndTypesGiveTheRulesOfTheirTraits() {
    assertThat(Dim.DIM_1D.rules(Availability.class))
        .containsExactly(Availability.of(Capability.SAMPLED_1D));
    assertThat(Dim.DIM_2D.availability()).isEqualTo(Availability.ALWAYS);
    assertThat(((DialectType) SpirvTypes.rayQuery()).rules(Availability.class))
        .containsExactly(Availability.of(Capability.RAY_QUERY_KHR));
  }

  @Test
  void parametersSayWhatFollows() {
    assertThat(Decoration.LINKAGE_ATTRIBUTES.parameters())
        .containsExactly(Parameter.STRING, Parameter.of(SpirvAttributes.linkageTypeKind()))
        .inOrder();
    assertThat(ImageOperands.GRAD.parameters()).containsExactly(Parameter.ID, Parameter.ID);
    assertThat(Decoration.FLAT.parameters()).isEmpty();
  }

  @Test
  void aVersionCanMakeAnExtensionNeedless() {
    Availability storageBuffer = StorageClass.STORAGE_BUFFER.availability();
    assertThat(storageBuffer.needsExtensionIn(Version.V1_2)).isTrue();
    assertThat(storageBuffer.needsExtensionIn(Version.V1_3)).isFalse();
    assertThat(Capability.RAY_QUERY_KHR.availability().needsExtensionIn(Version.V1_6)).isTrue();
  }

  @Test
  void theGrammarsSpellingIsReadWhereMlirHasAnother() {
    assertThat(SpirvAttributes.cooperativeMatrixUseKind().ofSpelling("MatrixAccumulatorKHR"))
        .hasValue(CooperativeMatrixUse.MATRIX_ACCUMULATOR_KHR);
    assertThat(
            SpirvAttributes.cooperativeMatrixUseKind()
                .spellingOf(CooperativeMatrixUse.MATRIX_ACCUMULATOR_KHR))
        .isEqualTo("MatrixAcc");
  }

  @Test
  void everyOpcodeIsFoundByItsNumber() {
    for (CoreOpcode opcode : CoreOpcode.values()) {
      assertThat(CoreOpcode.of(opcode.number())).hasValue(opcode);
    }
    assertThat(CoreOpcode.of(9)).isEmpty();
  }
}
