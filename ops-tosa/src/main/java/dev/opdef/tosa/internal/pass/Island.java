package dev.opdef.tosa.internal.pass;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.ReshapeOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.TransposeOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Movement;
import dev.opdef.tosa.internal.rewrite.Permutations;
import dev.opdef.tosa.internal.rewrite.Replacements;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Elementwise ops that are joined to one another, and to the input of a transpose. If only such
 * transposes use them, they can work in the transposed order themselves.
 */
final class Island {
  private final List<Integer> perms;
  private final Set<Operation> members = new LinkedHashSet<>();

  /** The operands that take a value from outside, by that value. */
  private final Map<Value<?>, List<Slot>> sources = new LinkedHashMap<>();

  /** The ops outside that use a member. */
  private final Set<Operation> exits = new LinkedHashSet<>();

  private final Deque<Operation> pending = new ArrayDeque<>();

  Island(TransposeOp start) {
    perms = start.perms();
    exits.add(start);
    followOperand(start, 0);
    while (!pending.isEmpty()) {
      Operation member = pending.remove();
      for (int i = 0; i < Movement.elementwiseOperands(member); i++) {
        followOperand(member, i);
      }
      for (Use use : member.result(0).uses()) {
        if (use.index() < Movement.elementwiseOperands(use.user())) {
          join(use.user());
        } else {
          exits.add(use.user());
        }
      }
    }
  }

  private void followOperand(Operation user, int index) {
    Value<?> value = user.operand(index);
    Optional<Operation> member =
        value.definingOp().filter(op -> Movement.elementwiseOperands(op) > 0);
    if (member.isPresent()) {
      join(member.get());
    } else {
      sources.computeIfAbsent(value, unused -> new ArrayList<>()).add(new Slot(user, index));
    }
  }

  private void join(Operation op) {
    if (members.add(op)) {
      pending.add(op);
    }
  }

  Set<Operation> members() {
    return members;
  }

  /** Returns whether the exits can go, with no op computed twice and no new transpose. */
  boolean canTurn() {
    return members.stream().allMatch(member -> hasOrder(member.result(0)))
        && sources.keySet().stream().allMatch(source -> hasOrder(source) && turnsForFree(source))
        && exits.stream().allMatch(this::isUndone);
  }

  private boolean hasOrder(Value<?> value) {
    return value.type() instanceof TensorType tensor
        && tensor.hasRank()
        && tensor.rank() == perms.size()
        && !Elements.isBlockScaled(value);
  }

  private boolean isUndone(Operation exit) {
    return exit instanceof TransposeOp transpose
        && transpose.perms().equals(perms)
        && transpose.output().type().equals(turned(transpose.input1()));
  }

  private boolean turnsForFree(Value<?> source) {
    Operation op = source.definingOp().orElse(null);
    if (op instanceof TransposeOp inner) {
      return !exits.contains(inner)
          && Permutations.isAscending(perms.stream().map(inner.perms()::get).toList())
          && inner.input1().type().equals(turned(source));
    } else if (op instanceof ReshapeOp reshape) {
      return Permutations.asReshape(reshape.output().type().shape(), perms).isPresent();
    }
    return turned(source).shape().isStatic() && Rewriter.datumOf(source).isPresent();
  }

  /**
   * Puts the members in the transposed order, and erases the transposes around them.
   *
   * @param built what other islands have built for their sources, to which this one adds
   */
  void turn(Map<Turned, Value<?>> built) {
    sources.forEach(
        (source, uses) -> {
          Value<?> turned =
              built.compute(
                  new Turned(source, perms),
                  (key, known) -> known == null || known.isErased() ? buildTurned(source) : known);
          uses.forEach(use -> use.user().setOperand(use.index(), turned));
        });
    members.forEach(op -> op.result(0).as(TensorType.class).setType(turned(op.result(0))));
    exits.forEach(exit -> Operations.replace(exit, List.of(exit.operand(0))));
    sources.keySet().forEach(Island::eraseIfUnused);
  }

  private Value<?> buildTurned(Value<?> source) {
    Operation op = source.definingOp().orElseThrow();
    TosaOps tosa = new TosaOps(Builder.after(op).at(op.location()));
    TensorType type = turned(source);
    if (op instanceof TransposeOp inner) {
      return inner.input1();
    } else if (op instanceof ReshapeOp reshape) {
      long[] sizes = Permutations.asReshape(reshape.output().type().shape(), perms).orElseThrow();
      return tosa.reshape(type, reshape.input1(), Replacements.shape(sizes, tosa)).output();
    }
    Tensor data = TransposeOp.transpose((Tensor) Rewriter.datumOf(source).orElseThrow(), perms);
    return tosa.const_(type, (ElementsAttribute) data.toAttribute(type).orElseThrow()).output();
  }

  private static void eraseIfUnused(Value<?> source) {
    if (!source.isErased() && !source.isUsed()) {
      Operation op = source.definingOp().orElseThrow();
      Optional<ConstShapeOp> sizes =
          op instanceof ReshapeOp reshape
              ? reshape.shape().definingOp(ConstShapeOp.class)
              : Optional.empty();
      op.erase();
      sizes.ifPresent(constant -> eraseIfUnused(constant.output()));
    }
  }

  private TensorType turned(Value<?> value) {
    TensorType type = value.as(TensorType.class).type();
    return type.withShape(Shape.of(perms.stream().mapToLong(type::dim).toArray()));
  }

  /** A value in another order. */
  record Turned(Value<?> source, List<Integer> perms) {}

  private record Slot(Operation user, int index) {}
}
