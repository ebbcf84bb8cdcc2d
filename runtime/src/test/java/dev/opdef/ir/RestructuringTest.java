package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What passes build on: walks, blocks, copies, dominance, equivalence and renaming. */
class RestructuringTest {
  private static final String DIAMOND =
      """
      "x.f"() ({
      ^entry(%p: i32):
        %a = "x.a"(%p) : (i32) -> i32
        "x.fork"() [^left, ^right, ^right] : () -> ()
      ^left:
        %l = "x.l"(%a) : (i32) -> i32
        "x.jump"() [^join] : () -> ()
      ^right:
        "x.nest"() ({ "x.inner"(%a) : (i32) -> () }) : () -> ()
        "x.jump"() [^join] : () -> ()
      ^join:
        "x.end"() : () -> ()
      ^dead:
        "x.stop"() : () -> ()
      }) : () -> ()
      """;

  private final Operation module = HandMadeDialects.parse(DIAMOND);
  private final Region body = op("x.f").regions().get(0);
  private final List<Block> blocks = List.copyOf(body.blocks());

  private Operation op(String name) {
    return find(module, name);
  }

  private static Operation find(Operation root, String name) {
    return Operations.walk(
            root, op -> op.operationName().equals(name) ? WalkStep.STOP : WalkStep.ENTER)
        .orElseThrow();
  }

  private static List<Operation> opsOf(String text) {
    return HandMadeDialects.parse(text).regions().get(0).entry().operations();
  }

  @Test
  void walksGoInsideOutAndSkipAndStop() {
    List<String> seen = new ArrayList<>();
    Operations.walkPostOrder(op("x.nest"), op -> seen.add(op.operationName()));
    assertThat(seen).containsExactly("x.inner", "x.nest").inOrder();

    seen.clear();
    Optional<Operation> stop =
        Operations.walk(
            op("x.f"),
            op -> {
              seen.add(op.operationName());
              return switch (op.operationName()) {
                case "x.nest" -> WalkStep.SKIP;
                case "x.end" -> WalkStep.STOP;
                default -> WalkStep.ENTER;
              };
            });
    assertThat(stop).hasValue(op("x.end"));
    assertThat(seen).containsNoneOf("x.inner", "x.stop");
  }

  @Test
  void predecessorsFollowEachChange() {
    Block right = blocks.get(2);
    assertThat(right.predecessors()).containsExactly(blocks.get(0), blocks.get(0));
    assertThat(right.branches()).containsExactly(op("x.fork"));
    assertThat(right.singlePredecessor()).isEmpty();

    op("x.fork").setSuccessor(2, blocks.get(3));
    assertThat(right.singlePredecessor()).hasValue(blocks.get(0));
    assertThat(blocks.get(3).predecessors()).hasSize(3);

    op("x.fork").erase();
    assertThat(right.predecessors()).isEmpty();
  }

  @Test
  void mergingUndoesSplitting() {
    String before = module.toString();
    Block left = blocks.get(1);
    Block rest = left.splitBefore(left.lastOp().orElseThrow());
    assertThat(body.blocks().indexOf(rest)).isEqualTo(2);
    assertThat(blocks.get(3).predecessors()).containsExactly(rest, blocks.get(2));

    left.merge(rest, List.of());
    assertThat(rest.isErased()).isTrue();
    assertThat(module.toString()).isEqualTo(before);
  }

  @Test
  void aRefusedChangeChangesNothing() {
    String before = module.toString();
    Block entry = blocks.get(0);
    List<Value<?>> own = op("x.a").results();
    assertThrows(IllegalStateException.class, () -> entry.merge(blocks.get(1), List.of()));
    assertThrows(IllegalArgumentException.class, () -> entry.merge(blocks.get(4), own));
    assertThrows(IllegalArgumentException.class, () -> entry.inlineBefore(op("x.a"), own));
    assertThrows(IllegalArgumentException.class, () -> entry.splitBefore(op("x.l")));
    assertThrows(IllegalArgumentException.class, () -> Operations.replace(op("x.a"), own));
    assertThat(module.toString()).isEqualTo(before);
  }

  @Test
  void replacingErases() {
    Operations.replace(op("x.a"), blocks.get(0).arguments());
    assertThat(blocks.get(0).argument(0).users()).containsExactly(op("x.l"), op("x.inner"));
  }

  @Test
  void copiesUseTheStandIns() {
    Value<?> other = new Block().addArgument(IntegerType.I32);
    ValueMap map = new ValueMap().map(blocks.get(0).argument(0), other);
    Operation a = map.copy(op("x.a"));
    assertThat(a.operands()).containsExactly(other);
    assertThat(find(map.copy(op("x.nest")), "x.inner").operands()).isEqualTo(a.results());

    List<Block> copies = map.copyBlocks(body);
    assertThat(copies.get(3).predecessors()).containsExactly(copies.get(1), copies.get(2));
    assertThat(copies.get(0).argument(0).hasOneUse()).isTrue();
    assertThat(blocks.get(3).predecessors()).hasSize(2);
  }

  @Test
  void dominanceReachesIntoRegions() {
    Dominance dominance = new Dominance();
    Block nested = op("x.inner").parentBlock().orElseThrow();
    assertThat(dominance.dominates(blocks.get(0), nested)).isTrue();
    assertThat(dominance.dominates(blocks.get(1), nested)).isFalse();
    assertThat(dominance.dominates(nested, blocks.get(2))).isFalse();
    assertThat(dominance.isAvailable(op("x.a").result(0), op("x.inner"))).isTrue();
    assertThat(dominance.isAvailable(op("x.l").result(0), op("x.end"))).isFalse();
    assertThat(dominance.isAvailable(op("x.a").result(0), op("x.a"))).isFalse();
    assertThat(dominance.immediateDominator(blocks.get(3))).hasValue(blocks.get(0));
    assertThat(dominance.isReachable(blocks.get(4))).isFalse();
    assertThat(dominance.preorder(body)).containsExactlyElementsIn(blocks.subList(0, 4));
  }

  @Test
  void aCopyIsEquivalentUntilItChanges() {
    Operation copy = op("x.f").copy();
    copy.setLocation(Location.name("elsewhere"));
    assertThat(Operations.areEquivalent(op("x.f"), copy)).isTrue();
    assertThat(Operations.equivalenceHash(copy)).isEqualTo(Operations.equivalenceHash(op("x.f")));

    find(copy, "x.inner").setOperand(0, copy.regions().get(0).entry().argument(0));
    assertThat(Operations.areEquivalent(op("x.f"), copy)).isFalse();
  }

  @Test
  void attributesAndTypesCount() {
    List<Operation> ops =
        opsOf(
            """
            %0 = "x.c"() <{v = 0.0}> : () -> f32
            %1 = "x.c"() <{v = -0.0}> : () -> f32
            %2 = "x.c"() <{v = 0.0}> {exact} : () -> f32
            %3 = "x.c"() <{v = 0.0}> : () -> f64
            """);
    assertThat(ops.stream().filter(op -> Operations.areEquivalent(ops.get(0), op))).hasSize(1);
  }

  @Test
  void renamingFollowsNestedReferencesAndSparesNamesakes() {
    List<Operation> ops =
        opsOf(
            """
            "builtin.module"() ({
              "x.f"() {sym_name = "f"} : () -> ()
              "x.g"() {sym_name = "g", to = @f} : () -> ()
            }) {sym_name = "m"} : () -> ()
            "x.h"() {sym_name = "f"} : () -> ()
            "x.use"() <{far = [{a = @m::@f}]}> {near = @f} : () -> ()
            """);
    Operation inner = find(ops.get(0), "x.f");
    assertThat(SymbolUses.usersOf(inner)).containsExactly(find(ops.get(0), "x.g"), ops.get(2));
    assertThrows(IllegalArgumentException.class, () -> SymbolUses.rename(inner, "g"));

    SymbolUses.rename(inner, "k");
    SymbolUses.rename(ops.get(0), "n");
    assertThat(SymbolUses.referencesOf(ops.get(2)))
        .containsExactly(SymbolRefAttribute.of("n", "k"), SymbolRefAttribute.of("f"));
    assertThat(SymbolUses.usersOf(inner)).hasSize(2);
  }
}
