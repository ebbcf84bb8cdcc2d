package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.HandMadeDialects.errors;
import static dev.opdef.ir.HandMadeDialects.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
  private static final OpDefinition ANY = OpDefinition.unregistered("a.b");

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          toy.region { ^a: } => 1:1: empty block: expect at least a terminator
          toy.region { toy.Math.Tan } => 1:14: block with no terminator, has "toy.Math.Tan"() : () -> ()
          toy.region { ^a: done ^a } => 1:1: entry block of region may not have predecessors
          toy.region { done ^b done ^b ^b: done } => 1:14: operation with block successors must terminate its parent block
          module { toy.done ^b ^b: } => 1:1: 'builtin.module' op expects graph region #0 to have 0 or 1 blocks
          toy.region { done %a : i1 %a = named "" done } => 1:14: operand #0 does not dominate this use
          toy.region { %a = "a.b"() ({ done %a : i1 }) : () -> i1 } => 1:30: operand #0 does not dominate this use
          %a = toy.named "" toy.region { done %a : i1 } => 1:32: 'toy.done' op using value defined outside the region
          "a.b"() {sym_name = "f"} : () -> () "a.c"() {sym_name = "f"} : () -> () => 1:37: redefinition of symbol named 'f'
          "toy.faulty"() : () -> () => 1:1: 'toy.faulty' op made its verifier fail: java.lang.IllegalStateException: unverifiable
          """)
  void refuses(String text, String error) {
    assertThat(errors(text)).containsExactly(error);
  }

  @Test
  void eachIsolatedOpReportsItsFirstError() {
    String invalid = "toy.region {\n\"toy.named\"() : () -> ()\n\"toy.faulty\"() : () -> () }\n";
    assertThat(errors(invalid + "toy.region { done }\n" + invalid))
        .containsExactly(
            "2:1: 'toy.named' op requires attribute 'hints'",
            "6:1: 'toy.named' op requires attribute 'hints'")
        .inOrder();
  }

  @Test
  void orderDoesNotMatterInGraphsOrInUnreachableBlocks() {
    String cycle = "%a = \"a.b\"(%b) : (i1) -> i1 %b = \"a.b\"(%a) : (i1) -> i1";
    assertThat(parse(cycle).verify()).isEmpty();
    assertThat(parse("\"a.graph\"() ({" + cycle + "}) : () -> ()").verify()).isEmpty();
    assertThat(parse("toy.region { done\n^dead: " + cycle + "}").verify()).isEmpty();
  }

  @Test
  void refusesAValueWhoseOpWasTakenAway() {
    ModuleOp module = (ModuleOp) parse("%a = toy.named \"\" toy.done %a : i1");
    module.body().firstOp().orElseThrow().detach();
    assertThat(module.verify().get(0).message()).contains("is defined in no region");
  }

  @Test
  void dominanceAgreesWithASearchOfAllPaths() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      int count = 2 + random.nextInt(12);
      int[][] edges = new int[count][];
      Arrays.setAll(edges, unused -> random.ints(random.nextInt(4), 1, count).toArray());
      int definition = random.nextInt(count);
      int use = (definition + 1 + random.nextInt(count - 1)) % count;
      assertThat(graph(edges, definition, use).verify().isEmpty())
          .isEqualTo(!reaches(edges, 0, use, new HashSet<>(Set.of(definition))));
    }
  }

  @Test
  void aLongChainOfBlocksNeedsNoStack() {
    int count = 100_000;
    int[][] edges = new int[count][];
    Arrays.setAll(edges, i -> new int[] {Math.min(i + 1, count - 1), 1});
    assertThat(graph(edges, 1, count - 1).verify()).isEmpty();
  }

  @Test
  void refusesRegionsThatAProgramNestedTooDeep() {
    Operation op = new OperationState(ANY, Location.UNKNOWN).create();
    for (int depth = 0; depth < 20_000; depth++) {
      OperationState outer = new OperationState(ANY, Location.UNKNOWN);
      outer.addRegion().addBlock().append(op);
      op = outer.create();
    }
    assertThat(op.verify().get(0).message()).contains("limited to 256 levels");
    assertThrows(DiagnosticException.class, op::toString);
  }

  /** Returns an op with blocks that branch along the edges, of which one uses another's value. */
  private static Operation graph(int[][] edges, int definition, int use) {
    OperationState holder = new OperationState(ANY, Location.UNKNOWN);
    Region region = holder.addRegion();
    List<Block> blocks = Stream.generate(region::addBlock).limit(edges.length).toList();
    Value<?> value = blocks.get(definition).addArgument(IntegerType.I1);
    for (int i = 0; i < edges.length; i++) {
      OperationState branch = new OperationState(ANY, Location.UNKNOWN);
      Arrays.stream(edges[i]).mapToObj(blocks::get).forEach(branch::addSuccessor);
      if (i == use) {
        branch.addOperand(value);
      }
      blocks.get(i).append(branch.create());
    }
    return holder.create();
  }

  private static boolean reaches(int[][] edges, int from, int to, Set<Integer> closed) {
    return closed.add(from)
        && (from == to || Arrays.stream(edges[from]).anyMatch(b -> reaches(edges, b, to, closed)));
  }
}
