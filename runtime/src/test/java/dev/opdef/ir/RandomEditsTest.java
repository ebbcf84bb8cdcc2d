package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.PlainIr.Cursor;
import dev.opdef.ir.PlainIr.Node;
import dev.opdef.ir.PlainIr.Val;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any call on any part of the IR does what it does in a plain model, or throws and does nothing.
 */
class RandomEditsTest {
  private static final OpDefinition ANY = OpDefinition.unregistered("x.op");
  private static final RegionMember BODY = new RegionMember(0, "body", false, 0, 1);
  private static final int STEPS = 250;

  private final List<Node> ops = new ArrayList<>();
  private final List<Node> blocks = new ArrayList<>();
  private final List<Val> values = new ArrayList<>();
  private final List<Cursor> cursors = new ArrayList<>();
  private final Random random = new Random();

  static LongStream seeds() {
    long first = Long.getLong("opdef.seed", 1);
    return LongStream.range(first, first + Integer.getInteger("opdef.runs", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theIrAgreesWithTheModel(long seed) {
    random.setSeed(seed);
    newBlock();
    newOp();
    for (int step = 0; step < STEPS; step++) {
      switch (random.nextInt(20)) {
        case 0 -> iterateWhileEditing();
        case 1 -> walkWhileEditing();
        case 2 -> failToBuild();
        default -> edit();
      }
      compare();
    }
  }

  private void edit() {
    switch (random.nextInt(24)) {
      case 0, 1, 2 -> newOp();
      case 3 -> newBlock();
      case 4, 5 -> moveIntoBlock(pick(ops), pick(blocks));
      case 6, 7, 8 -> moveBeside(pick(ops), pick(ops));
      case 9 -> detach(pick(ops));
      case 10 -> eraseOp(pick(ops));
      case 11 -> eraseBlock(pick(blocks));
      case 12 -> eraseArgument(pick(blocks));
      case 13, 14 -> moveBlock(pick(blocks), pick(ops));
      case 15 -> takeBlocks(pick(ops), pick(ops));
      case 16 -> setOperand(pick(ops), pick(values));
      case 17 -> replaceUses(pick(values), pick(values));
      case 18, 19 -> newCursor(pick(ops));
      default -> insert(pick(ops));
    }
  }

  /** Makes a call, which must throw unless it is allowed, and returns whether it was. */
  private static boolean call(boolean allowed, Runnable call) {
    if (allowed) {
      call.run();
    } else {
      assertThat(assertThrows(RuntimeException.class, call::run).getClass())
          .isAnyOf(
              IllegalStateException.class,
              IllegalArgumentException.class,
              IndexOutOfBoundsException.class,
              ArrayIndexOutOfBoundsException.class);
    }
    return allowed;
  }

  private void newOp() {
    List<Val> operands = Stream.generate(() -> pick(values)).limit(random.nextInt(3)).toList();
    Node successor = random.nextInt(5) == 0 ? pick(blocks) : null;
    OperationState state = new OperationState(ANY, Location.UNKNOWN);
    operands.forEach(operand -> state.addOperand(operand.twin));
    if (successor != null) {
      state.addSuccessor(successor.block());
    }
    state.addResultType(IntegerType.I1);
    state.addRegion();
    if (operands.stream().anyMatch(each -> each.erased)
        || (successor != null && successor.erased)) {
      call(false, state::create);
      return;
    }
    Node op = new Node(state.create());
    op.operands.addAll(operands);
    op.successor = successor;
    define(op, op.op().result(0));
    ops.add(op);
    moveIntoBlock(op, pick(blocks));
  }

  private void newBlock() {
    Node block = new Node(new Block());
    define(block, block.block().addArgument(IntegerType.I1));
    define(block, block.block().addArgument(IntegerType.I8));
    blocks.add(block);
    cursors.add(new Cursor(Builder.atStartOf(block.block()), block, null, false));
  }

  private void define(Node owner, Value<?> twin) {
    Val value = new Val(twin);
    owner.values.add(value);
    values.add(value);
  }

  private static boolean mayMove(Node node, @Nullable Node target) {
    return target != null && !node.erased && !target.erased && !node.isOrHolds(target);
  }

  private void move(Node op, Node block, @Nullable Node before) {
    if (op != before && (op.parent != block || op.sibling(1) != before)) {
      leaveCursors(op, true);
      block.adopt(op, before);
    }
  }

  private void leaveCursors(Node op, boolean moves) {
    for (Cursor cursor : cursors) {
      if (cursor.op == op && !(moves && cursor.follows)) {
        cursor.stayAfter(op.sibling(-1), op.parent);
      }
    }
  }

  private void moveIntoBlock(Node op, Node block) {
    if (random.nextBoolean() && call(mayMove(op, block), () -> block.block().append(op.op()))) {
      move(op, block, null);
    } else if (call(mayMove(op, block), () -> block.block().prepend(op.op()))) {
      move(op, block, block.children.isEmpty() ? null : block.children.get(0));
    }
  }

  private void moveBeside(Node op, Node other) {
    boolean allowed = mayMove(op, other.parent);
    if (random.nextBoolean() && call(allowed, () -> op.op().moveBefore(other.op()))) {
      move(op, other.parent, other);
    } else if (call(allowed, () -> op.op().moveAfter(other.op()))) {
      move(op, other.parent, other.sibling(1));
    }
  }

  private void detach(Node op) {
    if (call(!op.erased, op.op()::detach)) {
      leaveCursors(op, false);
      op.leave();
    }
  }

  private Stream<Node> usersOf(Val value) {
    return ops.stream().filter(op -> op.operands.contains(value));
  }

  private boolean isUsedOutside(Node owner, Node around) {
    return owner.values.stream().flatMap(this::usersOf).anyMatch(user -> !around.isOrHolds(user));
  }

  private void eraseOp(Node op) {
    if (call(!op.erased && !isUsedOutside(op, op), op.op()::erase)) {
      leaveCursors(op, false);
      erase(op);
    }
  }

  private void eraseBlock(Node block) {
    boolean needed =
        isUsedOutside(block, block)
            || block.children.stream().anyMatch(op -> isUsedOutside(op, block))
            || ops.stream().anyMatch(op -> op.successor == block && op.parent != block);
    if (call(!block.erased && !needed, block.block()::erase)) {
      erase(block);
    }
  }

  private void erase(Node node) {
    for (Cursor cursor : cursors) {
      if (node.isOrHolds(cursor.home())) {
        cursor.stayAfter(null, cursor.home());
      }
    }
    node.erase();
  }

  private void eraseArgument(Node block) {
    boolean allowed =
        !block.erased && !block.values.isEmpty() && usersOf(block.values.get(0)).count() == 0;
    if (call(allowed, () -> block.block().eraseArgument(0))) {
      block.values.remove(0).erased = true;
    }
  }

  private void moveBlock(Node block, Node owner) {
    List<Node> others = new ArrayList<>(owner.children);
    others.remove(block);
    int index = random.nextInt(others.size() + 2);
    boolean allowed = mayMove(block, owner) && index <= others.size();
    if (call(allowed, () -> owner.region().insert(index, block.block()))) {
      owner.adopt(block, index < others.size() ? others.get(index) : null);
    }
  }

  private void takeBlocks(Node owner, Node other) {
    boolean allowed =
        !owner.erased
            && !other.erased
            && other.children.stream().allMatch(block -> mayMove(block, owner));
    if (call(allowed, () -> owner.region().takeBlocks(other.region()))) {
      List.copyOf(other.children).forEach(block -> owner.adopt(block, null));
    }
  }

  private void setOperand(Node op, Val value) {
    if (call(!op.operands.isEmpty() && !value.erased, () -> op.op().setOperand(0, value.twin))) {
      op.operands.set(0, value);
    }
  }

  private void replaceUses(Val old, Val value) {
    if (call(!value.erased, () -> old.twin.replaceAllUsesWith(value.twin))) {
      ops.forEach(op -> op.operands.replaceAll(operand -> operand == old ? value : operand));
    }
  }

  private void newCursor(Node op) {
    boolean before = random.nextBoolean();
    Builder[] made = new Builder[1];
    Runnable make = () -> made[0] = before ? Builder.before(op.op()) : Builder.after(op.op());
    if (call(op.parent != null, make)) {
      cursors.add(new Cursor(made[0], op.parent, op, before));
    }
  }

  private void insert(Node op) {
    Cursor cursor = pick(cursors);
    Node home = cursor.home();
    if (!call(mayMove(op, home), () -> cursor.twin.insert(op.op())) || cursor.op == op) {
      return;
    }
    Node anchor = cursor.op;
    move(op, home, cursor.upcoming());
    if (!cursor.before) {
      cursors.stream()
          .filter(each -> !each.before && each.op == anchor && each.home() == home)
          .forEach(each -> each.stayAfter(op, home));
    }
  }

  /** Takes ops, blocks and uses into a new op that is then refused, which must change nothing. */
  private void failToBuild() {
    Node home = pick(blocks);
    if (home.erased) {
      return;
    }
    // Moving an op there and back is still a move for the builders that point beside it.
    cursors.clear();
    newBlock();
    OperationState state = new OperationState(ANY, Location.UNKNOWN);
    state.setBody(
        BODY,
        body -> {
          Value<?> argument = body.block().addArgument(IntegerType.I1);
          for (int i = 0; i < 4; i++) {
            Node op = pick(ops);
            Node block = pick(blocks);
            if (mayMove(op, home) && op.parent != null) {
              body.insert(op.op());
            }
            if (mayMove(block, home) && block.parent != null) {
              body.block().parentRegion().orElseThrow().append(block.block());
            }
            Val value = pick(values);
            if (!value.erased) {
              value.twin.replaceAllUsesWith(argument);
            }
          }
          throw new ArithmeticException();
        });
    assertThrows(ArithmeticException.class, () -> Builder.atEndOf(home.block()).create(state));
  }

  private void iterateWhileEditing() {
    Node block = pick(blocks);
    if (!call(!block.erased, () -> assertThat(block.block().iterator()).isNotNull())) {
      return;
    }
    Iterator<Operation> iterator = block.block().iterator();
    for (Node op : List.copyOf(block.children)) {
      if (op.parent == block) {
        assertEquals(op.twin, iterator.next());
        edit();
      }
    }
    assertThat(iterator.hasNext()).isFalse();
  }

  private void walkWhileEditing() {
    Node root = pick(ops);
    List<Node> visited = new ArrayList<>();
    call(
        !root.erased,
        () ->
            root.op()
                .walk(
                    op -> {
                      Node node = ops.stream().filter(each -> each.twin == op).findAny().get();
                      assertThat(node.erased).isFalse();
                      visited.add(node);
                      if (visited.size() < 10) {
                        edit();
                      }
                    }));
  }

  private void compare() {
    for (Node node : Stream.concat(ops.stream(), blocks.stream()).toList()) {
      Object parent = node.parent == null ? null : node.parent.twin;
      if (node.twin instanceof Operation op) {
        assertEquals(node.erased, Operations.isErased(op));
        assertEquals(parent, op.parentBlock().orElse(null));
        call(!node.erased, () -> compareOp(node, op));
      } else {
        assertEquals(node.erased, node.block().isErased());
        assertEquals(parent, node.block().parentOp().orElse(null));
        call(!node.erased, () -> compareBlock(node, node.block()));
      }
    }
    for (Val value : values) {
      assertEquals(value.erased, value.twin.isErased());
      assertThat(value.twin.users()).containsExactlyElementsIn(twins(usersOf(value).toList()));
    }
    cursors.forEach(cursor -> assertEquals(cursor.home().twin, cursor.twin.block()));
  }

  private static void compareOp(Node node, Operation op) {
    assertEquals(node.operands.stream().map(value -> value.twin).toList(), op.operands());
    assertEquals(twins(node.children), node.region().blocks());
    if (node.parent == null) {
      List<Operation> walked = new ArrayList<>();
      op.walk(walked::add);
      List<Object> inOrder = twins(node.addTo(new ArrayList<>()));
      assertEquals(inOrder.stream().filter(Operation.class::isInstance).toList(), walked);
    } else if (node.sibling(1) != null) {
      assertThat(op.isBeforeInBlock(node.sibling(1).op())).isTrue();
      assertThat(node.sibling(1).op().isBeforeInBlock(op)).isFalse();
    }
  }

  private static void compareBlock(Node node, Block block) {
    assertEquals(twins(node.children), block.operations());
    assertEquals(node.children.size(), block.size());
    assertEquals(node.values.stream().map(value -> value.twin).toList(), block.arguments());
  }

  private static List<Object> twins(List<Node> nodes) {
    return nodes.stream().map(node -> node.twin).toList();
  }

  /** Prefers what was made lately, as most of the rest has been erased. */
  private <T> T pick(List<T> choices) {
    int recent = random.nextInt(4) == 0 ? choices.size() : Math.min(choices.size(), 8);
    return choices.get(choices.size() - 1 - random.nextInt(recent));
  }
}
