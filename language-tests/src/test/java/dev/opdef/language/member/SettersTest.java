package dev.opdef.language.member;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.IntegerType.I32;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettersTest {
  private final Block block = new Block();
  private final KnobOps knob = new KnobOps(Builder.atEndOf(block));
  private final Value<IntegerType> x = block.addArgument(I32);
  private final Value<IntegerType> y = block.addArgument(I32);
  private final Knob.MixOp mix = knob.mix(x);

  @Test
  void eachOperandMemberChangesAlone() {
    KnobSetters.setMixOthers(mix, x, y);
    KnobSetters.setMixMask(mix, x);
    KnobSetters.setMixInput(mix, y);
    assertThat(mix.operands()).containsExactly(y, x, x, y).inOrder();
    assertThat(mix.mask()).hasValue(x);

    KnobSetters.clearMixMask(mix);
    KnobSetters.setMixOthers(mix, List.of(y));
    assertThat(mix.mask()).isEmpty();
    assertThat(mix.others()).containsExactly(y);
    assertThat(x.uses()).isEmpty();
    assertThat(mix.verify()).isEmpty();
  }

  @Test
  void attributesTakeJavaValues() {
    KnobSetters.setMixStride(mix, 2, 4);
    KnobSetters.setMixDepth(mix, 7);
    KnobSetters.setMixExact(mix, true);
    assertThat(mix.stride()).hasValue(List.of(2L, 4L));
    assertThat(mix.depth()).isEqualTo(7);
    assertThat(mix.exact()).isTrue();
    assertThat(mix.extraAttributes().asMap()).isEmpty();
  }

  @Test
  void clearingGivesWhatANewOpHas() {
    Knob.MixOp full = knob.mix(x, List.of(), o -> o.stride(1).depth(2).gain(3).exact(true));
    KnobSetters.clearMixStride(full);
    KnobSetters.clearMixDepth(full);
    KnobSetters.clearMixGain(full);
    KnobSetters.setMixExact(full, false);
    assertThat(full.properties()).isEqualTo(mix.properties());
    assertThat(full.properties().asMap().keySet()).containsExactly("gain", "operandSegmentSizes");
    assertThat(full.gain()).isEqualTo(0.1f);
  }

  @Test
  void changeIsNotVerified() {
    KnobSetters.setMixDepth(mix, 0);
    assertThat(mix.verify().get(0).message()).contains("'depth' failed to satisfy constraint");
  }

  @Test
  void opThatExtendsAnotherIsSetThroughEitherInterface() {
    Knob.RemixOp remix = knob.remix(x);
    Knob.MixOp asMix = remix;
    KnobSetters.setRemixDepth(remix, 5);
    KnobSetters.setMixStride(asMix, 6);
    assertThat(remix.depth()).isEqualTo(5);
    assertThat(remix.stride()).hasValue(List.of(6L));
    KnobSetters.clearMixDepth(asMix);
    assertThat(remix.depth()).isEqualTo(3);
  }

  @Test
  void nullAndAnotherOpAreRefusedBeforeAnyChange() {
    Knob.RemixOp remix = knob.remix(x);
    assertThrows(NullPointerException.class, () -> KnobSetters.setMixInput(mix, null));
    assertThrows(
        NullPointerException.class, () -> KnobSetters.setMixOthers(mix, Arrays.asList(y, null)));
    assertThrows(
        NullPointerException.class, () -> KnobSetters.setMixStride(mix, (List<Long>) null));
    assertThrows(IllegalArgumentException.class, () -> KnobMembers.mixInput().set(remix, y));
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> KnobMembers.mixDepth().set(remix, 9)))
        .hasMessageThat()
        .isEqualTo("this 'depth' is a member of another op than 'knob.remix'");
    assertThat(y.uses()).isEmpty();
    assertThat(mix.operands()).containsExactly(x);
    assertThat(remix.properties()).isEqualTo(mix.properties());
  }

  @Test
  void successorsAreReplacedOneForOne() {
    Block first = new Block();
    Block second = new Block();
    OperationState state = new OperationState(KnobMembers.jumpDefinition(), Location.UNKNOWN);
    List.of(first, first, first).forEach(state::addSuccessor);
    Knob.JumpOp jump = (Knob.JumpOp) state.create();

    KnobSetters.setJumpFallback(jump, second);
    KnobSetters.setJumpCases(jump, first, second);
    assertThrows(IllegalArgumentException.class, () -> KnobSetters.setJumpCases(jump, second));
    assertThrows(NullPointerException.class, () -> KnobSetters.setJumpCases(jump, second, null));
    assertThat(jump.successors()).containsExactly(second, first, second).inOrder();
  }
}
