package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchTest {
  private final Operation module =
      HandMadeDialects.parse(
          """
          "x.f"() ({
          ^entry(%p: i32):
            %a = "x.a"(%p) : (i32) -> i32
            "x.nest"() ({ "x.inner"(%a) : (i32) -> () }) : () -> ()
            "x.jump"() [^next] : () -> ()
          ^next:
            "x.end"() : () -> ()
          }) : () -> ()
          "x.outside"() : () -> ()
          """);
  private final List<String> heard = new ArrayList<>();
  private final ChangeListener log =
      new ChangeListener() {
        @Override
        public void inserted(Operation op, boolean isNew) {
          heard.add((isNew ? "new " : "moved ") + op.operationName());
        }

        @Override
        public void erasing(Operation op) {
          heard.add("erasing " + op.operationName());
        }

        @Override
        public void operandChanged(Operation user, Value<?> old) {
          heard.add("operand of " + user.operationName());
        }

        @Override
        public void changed(Operation op) {
          heard.add("changed " + op.operationName());
        }
      };

  private Operation op(String name) {
    return Operations.walk(
            module, op -> op.operationName().equals(name) ? WalkStep.STOP : WalkStep.ENTER)
        .orElseThrow();
  }

  @Test
  void hearsOrdinaryCallsInsideTheRootUntilClosed() {
    Watch watch = Watch.on(op("x.f"), log);
    Operation a = op("x.a");
    Builder.before(op("x.jump")).insert(a.copy());
    Operations.replace(a, a.operands());
    op("x.inner").setAttribute("flag", UnitAttribute.UNIT);
    op("x.inner").moveBefore(op("x.end"));
    op("x.outside").erase();
    watch.close();
    op("x.nest").erase();

    assertThat(heard)
        .containsExactly(
            "new x.a",
            "operand of x.inner",
            "erasing x.a",
            "changed x.inner",
            "changed x.nest",
            "moved x.inner")
        .inOrder();
  }

  @Test
  void whatChangesNothingIsNotHeard() {
    op("x.a").setAttribute("flag", UnitAttribute.UNIT);
    Watch.on(op("x.f"), log);
    op("x.a").setAttribute("flag", UnitAttribute.UNIT);
    op("x.a").removeAttribute("other");
    op("x.a").setOperand(0, op("x.a").operand(0));
    op("x.a").result(0).as(IntegerType.class).setType(IntegerType.I32);
    op("x.jump").setSuccessor(0, op("x.jump").successors().get(0));
    assertThat(heard).isEmpty();
  }

  @Test
  void watchesNest() {
    Changes outer = new Changes();
    Watch.on(module, outer);
    Watch.on(op("x.f"), log);
    op("x.nest").erase();
    assertThat(heard).containsExactly("erasing x.nest", "erasing x.inner").inOrder();
    assertThat(outer.touchedExisting()).isTrue();
  }

  @Test
  void whatWasOnlyBuiltCanBeWithdrawn() {
    String before = module.toString();
    Changes changes = new Changes();
    Watch.on(module, changes);
    Builder builder = Builder.before(op("x.jump"));
    Operation nest = builder.insert(op("x.nest").copy());
    Operation a = builder.insert(op("x.a").copy());
    nest.regions().get(0).entry().firstOp().orElseThrow().setOperand(0, a.result(0));
    assertThat(changes.built()).containsExactly(nest, a).inOrder();
    changes.withdraw();
    assertThat(module.toString()).isEqualTo(before);

    op("x.inner").moveBefore(op("x.end"));
    assertThrows(IllegalStateException.class, changes::withdraw);
  }
}
