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
import dev.opdef.language.member.generated.KnobJumpOpImpl;
import dev.opdef.language.member.generated.KnobMixOpImpl;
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
    KnobSetters.setOthers(mix, x, y);
    KnobSetters.setMask(mix, x);
    KnobSetters.setInput(mix, y);
    assertThat(mix.operands()).containsExactly(y, x, x, y).inOrder();
    assertThat(mix.mask()).hasValue(x);

    KnobSetters.clearMask(mix);
    KnobSetters.setOthers(mix, List.of(y));
    assertThat(mix.mask()).isEmpty();
    assertThat(mix.others()).containsExactly(y);
    assertThat(x.uses()).isEmpty();
    assertThat(mix.verify()).isEmpty();
  }

  @Test
  void attributesTakeJavaValues() {
    KnobSetters.setStride(mix, 2, 4);
    KnobSetters.setDepth(mix, 7);
    KnobSetters.setExact(mix, true);
    assertThat(mix.stride()).hasValue(List.of(2L, 4L));
    assertThat(mix.depth()).isEqualTo(7);
    assertThat(mix.exact()).isTrue();
    assertThat(mix.extraAttributes().asMap()).isEmpty();
  }

  @Test
  void clearingGivesWhatANewOpHas() {
    Knob.MixOp full = knob.mix(x, List.of(), o -> o.stride(1).depth(2).gain(3).exact(true));
    KnobSetters.clearStride(full);
    KnobSetters.clearDepth(full);
    KnobSetters.clearGain(full);
    KnobSetters.setExact(full, false);
    assertThat(full.properties()).isEqualTo(mix.properties());
    assertThat(full.properties().asMap().keySet()).containsExactly("gain", "operandSegmentSizes");
    assertThat(full.gain()).isEqualTo(0.1f);
  }

  @Test
  void changeIsNotVerified() {
    KnobSetters.setDepth(mix, 0);
    assertThat(mix.verify().get(0).message()).contains("'depth' failed to satisfy constraint");
  }

  @Test
  void opThatExtendsAnotherIsSetThroughEitherInterface() {
    Knob.RemixOp remix = knob.remix(x);
    Knob.MixOp asMix = remix;
    KnobSetters.setDepth(remix, 5);
    KnobSetters.setStride(asMix, 6);
    assertThat(remix.depth()).isEqualTo(5);
    assertThat(remix.stride()).hasValue(List.of(6L));
    KnobSetters.clearDepth(asMix);
    assertThat(remix.depth()).isEqualTo(3);
  }

  @Test
  void nullAndAnotherOpAreRefusedBeforeAnyChange() {
    Knob.RemixOp remix = knob.remix(x);
    assertThrows(NullPointerException.class, () -> KnobSetters.setInput(mix, null));
    assertThrows(
        NullPointerException.class, () -> KnobSetters.setOthers(mix, Arrays.asList(y, null)));
    assertThrows(NullPointerException.class, () -> KnobSetters.setStride(mix, (List<Long>) null));
    assertThrows(IllegalArgumentException.class, () -> KnobMixOpImpl.INPUT.set(remix, y));
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> KnobMixOpImpl.DEPTH.set(remix, 9)))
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
    OperationState state = new OperationState(KnobJumpOpImpl.DEFINITION, Location.UNKNOWN);
    List.of(first, first, first).forEach(state::addSuccessor);
    Knob.JumpOp jump = (Knob.JumpOp) state.create();

    KnobSetters.setFallback(jump, second);
    KnobSetters.setCases(jump, first, second);
    assertThrows(IllegalArgumentException.class, () -> KnobSetters.setCases(jump, second));
    assertThrows(NullPointerException.class, () -> KnobSetters.setCases(jump, second, null));
    assertThat(jump.successors()).containsExactly(second, first, second).inOrder();
  }
}
