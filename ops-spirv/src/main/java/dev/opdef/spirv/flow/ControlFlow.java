package dev.opdef.spirv.flow;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.constant.ConstantOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Builds selections and loops, and wires their blocks.
 *
 * <pre>{@code
 * ControlFlow.forLoop(body, count, (loop, i) -> {
 *   Value<?> large = new SpirvOps(loop).sGreaterThan(i, limit).result();
 *   ControlFlow.ifThen(loop, large, then -> new SpirvOps(then).store(last, i));
 * });
 * }</pre>
 *
 * <p>A body that has values to give ends in {@link #yieldValues}. Any body may also end in a
 * terminator such as {@code spirv.Return}. Like a dialect's builder, each method throws a {@link
 * DiagnosticException} and leaves the IR as it was if what it built is not valid.
 */
public final class ControlFlow {
  /** The body of a loop that counts, and carries values from one round to the next. */
  @FunctionalInterface
  public interface CountedBody {
    /** Builds one round, which ends by yielding the next round's values. */
    void build(Builder body, Value<?> counter, List<Value<?>> carried);
  }

  /** The cases of a switch. None falls through to the next. */
  public static final class Cases {
    private final Map<Long, Integer> bodyOfValue = new LinkedHashMap<>();
    private final List<Consumer<Builder>> bodies = new ArrayList<>();
    private Consumer<Builder> otherwise = unused -> {};

    private Cases() {}

    /** Adds the case of one value. */
    public Cases on(long value, Consumer<Builder> body) {
      return on(List.of(value), body);
    }

    /** Adds a case that several values share. */
    public Cases on(List<? extends Number> values, Consumer<Builder> body) {
      for (Number value : values) {
        if (bodyOfValue.put(value.longValue(), bodies.size()) != null) {
          throw new IllegalArgumentException("the switch has the case " + value + " twice");
        }
      }
      bodies.add(body);
      return this;
    }

    /** Sets what is done for all other values; by default nothing. */
    public Cases otherwise(Consumer<Builder> body) {
      otherwise = body;
      return this;
    }
  }

  private ControlFlow() {}

  /** Does something if a condition holds. */
  public static SelectionOp ifThen(Builder at, Value<?> condition, Consumer<Builder> then) {
    return ifThenElse(at, condition, then, unused -> {});
  }

  /** Does one of two things. */
  public static SelectionOp ifThenElse(
      Builder at, Value<?> condition, Consumer<Builder> then, Consumer<Builder> otherwise) {
    return ifThenElse(at, condition, List.of(), then, otherwise);
  }

  /** Does one of two things, each of which yields results of some types. */
  public static SelectionOp ifThenElse(
      Builder at,
      Value<?> condition,
      List<? extends Type> results,
      Consumer<Builder> then,
      Consumer<Builder> otherwise) {
    return selection(
        at,
        results,
        List.of(then, otherwise),
        (header, arms) ->
            new SpirvOps(header)
                .branchConditional(
                    asCondition(header, condition),
                    arms.get(0),
                    arms.get(1),
                    List.of(),
                    List.of()));
  }

  /** Does what belongs to an integer's value. */
  public static SelectionOp switchOn(Builder at, Value<?> selector, Consumer<Cases> cases) {
    return switchOn(at, selector, List.of(), cases);
  }

  /** Does what belongs to an integer's value, and yields results of some types. */
  public static SelectionOp switchOn(
      Builder at, Value<?> selector, List<? extends Type> results, Consumer<Cases> cases) {
    Cases all = new Cases();
    cases.accept(all);
    List<Consumer<Builder>> bodies = new ArrayList<>(all.bodies);
    bodies.add(all.otherwise);
    return selection(
        at,
        results,
        bodies,
        (header, arms) ->
            choose(header, asNumber(header, "a selector", selector), all.bodyOfValue, arms));
  }

  private static void choose(
      Builder header, Value<IntegerType> selector, Map<Long, Integer> cases, List<Block> arms) {
    List<IntegerAttribute> values =
        cases.keySet().stream().map(value -> IntegerAttribute.of(selector.type(), value)).toList();
    new SpirvOps(header)
        .switch_(
            selector,
            arms.get(arms.size() - 1),
            List.of(),
            List.of(),
            Collections.nCopies(values.size(), 0),
            cases.values().stream().map(arms::get).toList(),
            options -> {
              if (!values.isEmpty()) {
                VectorType type = VectorType.of(selector.type(), values.size());
                options.literals(DenseElementsAttribute.of(type, values));
              }
            });
  }

  private static SelectionOp selection(
      Builder at,
      List<? extends Type> results,
      List<Consumer<Builder>> bodies,
      BiConsumer<Builder, List<Block>> choice) {
    return new SpirvOps(at)
        .mlirSelection(
            results,
            Set.of(),
            header -> {
              Blocks blocks = new Blocks(header);
              List<Block> arms = bodies.stream().map(unused -> blocks.add(List.of())).toList();
              blocks.addMerge(results);
              choice.accept(header, arms);
              for (int i = 0; i < arms.size(); i++) {
                fill(blocks.atEndOf(arms.get(i)), bodies.get(i));
              }
            });
  }

  /** Counts from 0 up to, and without, {@code end}. */
  public static LoopOp forLoop(Builder at, Value<?> end, BiConsumer<Builder, Value<?>> body) {
    // The loop refuses an end that is no integer.
    Type type = isNumber(end) ? end.type() : IntegerType.I32;
    ConstantOp zero = new SpirvOps(at).constant(IntegerAttribute.of(type, 0));
    boolean built = false;
    try {
      LoopOp loop =
          forLoop(at, zero.constant(), end, List.of(), (round, i, none) -> body.accept(round, i));
      built = true;
      return loop;
    } finally {
      if (!built) {
        zero.erase();
      }
    }
  }

  /**
   * Counts from {@code start} up to, and without, {@code end}. They are read as signed, unless the
   * type is unsigned. The results are the carried values after the last round.
   */
  public static LoopOp forLoop(
      Builder at,
      Value<?> start,
      Value<?> end,
      List<? extends Value<?>> initial,
      CountedBody body) {
    return loop(
        at,
        List.of(start),
        initial,
        (test, state) -> isBelow(test, state.get(0), end),
        (round, state) -> body.build(round, state.get(0), state.subList(1, state.size())));
  }

  private static Value<?> isBelow(Builder test, Value<?> counter, Value<?> end) {
    IntegerType type = asNumber(test, "an end", end).type();
    Diagnostics.of(constructOf(test))
        .require(
            counter.type().equals(type),
            "needs a start and an end of one type, but got '%s' and '%s'",
            counter.type(),
            type);
    return type.isUnsigned()
        ? new SpirvOps(test).uLessThan(counter, end).result()
        : new SpirvOps(test).sLessThan(counter, end).result();
  }

  /** Repeats a body for as long as a condition, which is worked out before each round, holds. */
  public static LoopOp whileLoop(
      Builder at, Function<Builder, Value<?>> condition, Consumer<Builder> body) {
    return whileLoop(
        at, List.of(), (test, none) -> condition.apply(test), (round, none) -> body.accept(round));
  }

  /**
   * Likewise, with values that are carried from one round to the next. The results are those for
   * which the condition fails.
   */
  public static LoopOp whileLoop(
      Builder at,
      List<? extends Value<?>> initial,
      BiFunction<Builder, List<Value<?>>, Value<?>> condition,
      BiConsumer<Builder, List<Value<?>>> body) {
    return loop(at, List.of(), initial, condition, body);
  }

  /** The state of a round is the counters, which rise by one, and then the carried values. */
  private static LoopOp loop(
      Builder at,
      List<Value<?>> counters,
      List<? extends Value<?>> carried,
      BiFunction<Builder, List<Value<?>>, Value<?>> condition,
      BiConsumer<Builder, List<Value<?>>> body) {
    List<Type> types = Values.typesOf(carried);
    List<Value<?>> first = new ArrayList<>(counters);
    first.addAll(carried);
    return new SpirvOps(at)
        .mlirLoop(
            types,
            Set.of(),
            entry -> {
              Blocks blocks = new Blocks(entry);
              Block header = blocks.add(Values.typesOf(first));
              // A header is one block in a binary, which a condition need not be.
              Block test = blocks.add(List.of());
              Block round = blocks.add(List.of());
              Block next = blocks.add(types);
              Block merge = blocks.addMerge(types);
              List<Value<?>> state = List.copyOf(header.arguments());

              new SpirvOps(entry).branch(header, first);
              new SpirvOps(blocks.atEndOf(header)).branch(test);
              Value<?> more = condition.apply(blocks.atEndOf(test), state);
              List<Value<?>> results = state.subList(counters.size(), state.size());
              new SpirvOps(blocks.atEndOf(test))
                  .branchConditional(asCondition(entry, more), round, merge, List.of(), results);
              fill(blocks.atEndOf(round), builder -> body.accept(builder, state));
              repeat(blocks.atEndOf(next), header, state.subList(0, counters.size()));
            });
  }

  private static void repeat(Builder next, Block header, List<Value<?>> counters) {
    SpirvOps spirv = new SpirvOps(next);
    List<Value<?>> state = new ArrayList<>();
    for (Value<?> counter : counters) {
      Value<?> one = spirv.constant(IntegerAttribute.of(counter.type(), 1)).constant();
      state.add(spirv.iAdd(counter, one).result());
    }
    state.addAll(next.block().arguments());
    spirv.branch(header, state);
  }

  private static void fill(Builder builder, Consumer<Builder> body) {
    body.accept(builder);
    if (builder.block().lastOp().filter(op -> op.has(Terminator.class)).isEmpty()) {
      yieldValues(builder);
    }
  }

  /** Ends a body, and gives a selection its results or a loop the values of its next round. */
  public static void yieldValues(Builder body, Value<?>... values) {
    Block target = fromEnd(body, constructOf(body) instanceof LoopOp ? 2 : 1);
    new SpirvOps(body).branch(target, requireTaken(target, values));
  }

  /**
   * Leaves a loop, with these results, if a condition holds. It stands in the loop's own body, and
   * not in a selection there.
   */
  public static void breakIf(Builder body, Value<?> condition, Value<?>... results) {
    leaveIf(body, condition, 1, results);
  }

  /** Likewise starts the next round, with these values. */
  public static void continueIf(Builder body, Value<?> condition, Value<?>... carried) {
    leaveIf(body, condition, 2, carried);
  }

  /** What has been built moves to a new block, so that the caller's builder goes on after it. */
  private static void leaveIf(Builder body, Value<?> condition, int place, Value<?>[] values) {
    if (!(constructOf(body) instanceof LoopOp loop)) {
      throw new IllegalArgumentException(
          "a selection cannot be left for the loop around it; let it yield the condition");
    }
    Block rest = body.block();
    Block target = fromEnd(body, place);
    List<Operation> branches = rest.branches();
    new SpirvOps(body)
        .branchConditional(
            asCondition(body, condition), target, rest, requireTaken(target, values), List.of());
    Block built = loop.body().addBlock();
    built.moveBefore(rest);
    rest.forEach(built::append);
    for (Operation branch : branches) {
      branch.setSuccessor(branch.successors().indexOf(rest), built);
    }
  }

  private static Value<IntegerType> asCondition(Builder body, Value<?> value) {
    Diagnostics.of(constructOf(body))
        .require(
            value.type().equals(IntegerType.I1),
            "needs a condition of type 'i1', such as the result of a comparison, but got '%s'",
            value.type());
    return value.as(IntegerType.class);
  }

  private static Value<IntegerType> asNumber(Builder body, String role, Value<?> value) {
    Diagnostics.of(constructOf(body))
        .require(isNumber(value), "needs %s that is an integer, but got '%s'", role, value.type());
    return value.as(IntegerType.class);
  }

  private static boolean isNumber(Value<?> value) {
    return value.type() instanceof IntegerType integer && integer.width() > 1;
  }

  private static ConstructOp constructOf(Builder body) {
    if (body.block().parentOp().orElse(null) instanceof ConstructOp construct) {
      return construct;
    }
    throw new IllegalArgumentException("the builder is not that of a selection's or loop's body");
  }

  /** The last block of a construct merges, and the one before it continues a loop. */
  private static Block fromEnd(Builder body, int place) {
    List<Block> blocks = constructOf(body).body().blocks();
    return blocks.get(blocks.size() - place);
  }

  private static List<Value<?>> requireTaken(Block target, Value<?>[] values) {
    List<Value<?>> given = List.of(values);
    Diagnostics.of(target.parentOp().orElseThrow())
        .require(
            Values.typesOf(given).equals(target.argumentTypes()),
            "needs each body to yield %s, but one gives %s",
            target.argumentTypes(),
            Values.typesOf(given));
    return given;
  }

  /** The blocks of a construct that is being built, all with its location. */
  private record Blocks(Region region, Location location) {
    Blocks(Builder entry) {
      this(constructOf(entry).body(), constructOf(entry).location());
    }

    Block add(List<? extends Type> arguments) {
      Block block = region.addBlock();
      arguments.forEach(type -> block.addArgument(type, location));
      return block;
    }

    Block addMerge(List<? extends Type> results) {
      Block merge = add(results);
      new SpirvOps(atEndOf(merge)).mlirMerge(merge.arguments());
      return merge;
    }

    Builder atEndOf(Block block) {
      return Builder.atEndOf(block).at(location);
    }
  }
}
