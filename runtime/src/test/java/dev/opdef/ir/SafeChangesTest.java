package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.location.Location;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What {@link RandomEditsTest} does not reach: messages, odd calls, and great sizes. */
class SafeChangesTest {
  private static final OpDefinition ANY = OpDefinition.unregistered("x.op");

  /** So many that work in the square of it would not end. */
  private static final int MANY = 500_000;

  private final ModuleOp module =
      (ModuleOp)
          HandMadeDialects.parse(
              """
              %a = "x.a"() : () -> i1
              "x.holder"(%a) ({
              ^entry(%unused: f32, %used: i1):
                "x.user"(%used) : (i1) -> ()
              }) : (i1) -> ()
              """);
  private final Operation a = module.body().operations().get(0);
  private final Operation holder = module.body().operations().get(1);
  private final Region region = holder.regions().get(0);
  private final Block inside = region.entry();
  private final Operation user = inside.firstOp().orElseThrow();

  private static Operation newOp() {
    return new OperationState(ANY, Location.UNKNOWN).create();
  }

  @Test
  void anyUseOfWhatWasErasedThrows() {
    Use use = a.result(0).uses().get(0);
    Value<?> argument = inside.argument(1);
    holder.erase();
    List<Executable> uses =
        List.of(
            holder::erase,
            holder::verify,
            holder::copy,
            holder::nextOp,
            user::operands,
            user::results,
            () -> user.attribute("any"),
            () -> user.setAttribute("any", UnitAttribute.UNIT),
            () -> PrintOptions.DEFAULT.text(user),
            () -> Builder.after(user),
            () -> use.set(a.result(0)),
            () -> a.result(0).replaceAllUsesWith(argument),
            argument::location,
            inside::arguments,
            region::addBlock);
    for (Executable each : uses) {
      assertThat(assertThrows(IllegalStateException.class, each))
          .hasMessageThat()
          .contains("erased");
    }
    assertThat(user.toString()).isEqualTo("<<ERASED x.user>>");
    assertThat(argument.toString()).isEqualTo("the erased argument #1 : i1");
    assertThat(module.verify()).isEmpty();
  }

  @Test
  void anErasedArgumentDoesNotStandForItsNeighbour() {
    Value<?> unused = inside.argument(0);
    inside.eraseArgument(0);
    assertThrows(IllegalStateException.class, () -> user.setOperand(0, unused));
    assertThat(unused.parentBlock()).isEmpty();
  }

  @Test
  void anOpThatOutlivesItsOperandDoesNotVerify() {
    user.moveAfter(holder);
    holder.erase();
    String message = "'x.user' op operand #0 has been erased";
    assertThat(module.verify().get(0).message()).isEqualTo(message);
    assertThat(user.verify().get(0).message()).isEqualTo(message);
    assertThrows(IllegalStateException.class, module::copy);
  }

  @Test
  void opsOfOneStateShareNothing() {
    OpDefinition named = Context.of(new HandMadeDialects()).op("toy.named").orElseThrow();
    OperationState state = new OperationState(named, Location.UNKNOWN);
    state.setAttribute("hints", StringAttribute.of("first"));
    Operation first = state.create();
    state.setAttribute("hints", StringAttribute.of("second"));
    state.addRegion();
    state.create();
    assertThat(first.attribute("hints")).hasValue(StringAttribute.of("first"));
    assertThrows(IllegalStateException.class, state::create);
  }

  @Test
  void aBuilderWhoseBlockIsGoneLeavesNoUse() {
    Builder builder = Builder.after(user);
    holder.erase();
    OperationState state = builder.state(ANY);
    state.addOperand(a.result(0));
    assertThrows(IllegalStateException.class, () -> builder.create(state));
    assertThat(a.result(0).isUsed()).isFalse();
  }

  @Test
  void orderStaysCheapBetweenInsertionsAtOnePlace() {
    Operation last = a;
    for (int i = 0; i < MANY; i++) {
      Operation op = newOp();
      if (i % 3 == 0) {
        op.moveAfter(a);
      } else {
        op.moveBefore(holder);
        last = op;
      }
      assertThat(a.isBeforeInBlock(op) && op.isBeforeInBlock(holder)).isTrue();
    }
    int position = 0;
    for (Operation op : module.body()) {
      assertThat(op.nextOp().map(op::isBeforeInBlock).orElse(true)).isTrue();
      position++;
    }
    assertThat(((AbstractOperation) last).orderInBlock()).isEqualTo(position - 2);
  }

  @Test
  void forgottenBuildersCostNothingWhenTheirOpsGo() {
    List<Builder> builders = new ArrayList<>();
    for (int i = 0; i < MANY; i++) {
      builders.add(Builder.before(Builder.before(holder).insert(newOp())));
    }
    for (int i = 0; i < MANY; i++) {
      holder.previousOp().orElseThrow().erase();
    }
    builders.forEach(builder -> assertThat(builder.block()).isSameInstanceAs(module.body()));
    assertThat(builders.get(MANY - 1).insert(newOp()).previousOp()).hasValue(a);
  }

  @Test
  void blocksLeaveARegionInOneStep() {
    for (int i = 0; i < MANY; i++) {
      region.addBlock();
    }
    while (region.blocks().size() > 1) {
      region.remove(region.entry());
    }
    assertThat(region.entry().isEmpty()).isTrue();
  }

  @Test
  void noDepthOverflowsTheStack() {
    Operation top = newOp();
    for (int i = 0; i < 100_000; i++) {
      OperationState state = new OperationState(ANY, Location.UNKNOWN);
      state.addRegion().addBlock().append(top);
      top = state.create();
    }
    Operation copy = top.copy();
    List<Operation> all = new ArrayList<>();
    copy.walk(all::add);
    copy.erase();
    assertThat(all.stream().filter(Operations::isErased).count()).isEqualTo(100_001);
    assertThat(top.verify().get(0).message()).contains("lies too deep");
  }
}
