package dev.opdef.core.internal.example;

import dev.opdef.core.internal.example.Numbers.Spread;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.data.LiteralReader;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Draws inputs for an example. A draw is a tensor for each input, or for each part of a composite.
 */
final class Inputs {
  /**
   * How many draws are made.
   *
   * @param combinations the most that are gone through in full
   * @param sweeps whether, failing that, each input goes through its numbers alone
   */
  record Effort(int combinations, boolean sweeps, int random) {
    static final Effort FULL = new Effort(1 << 16, true, 256);
    static final Effort LIGHT = new Effort(256, true, 32);
    static final Effort GLANCE = new Effort(256, false, 16);
  }

  private record Leaf(Numbers numbers, Shape declared) {
    Shape shape(IntSupplier unknownSize) {
      LongStream sizes =
          declared.hasRank() ? Arrays.stream(declared.toArray()) : LongStream.of(Shape.DYNAMIC);
      return Shape.of(
          sizes.map(size -> size == Shape.DYNAMIC ? unknownSize.getAsInt() : size).toArray());
    }
  }

  /** Inputs with more elements get fewer draws, in proportion. */
  private static final int FEW_ELEMENTS = 16;

  static final int MAX_ELEMENTS = 1 << 18;
  private static final int USUAL_SIZE = 2;
  private static final int MAX_SIZE = 4;

  private final List<Type> types;
  private final List<Leaf> leaves = new ArrayList<>();
  private final long scale;

  /**
   * Prepares to draw.
   *
   * @throws IllegalArgumentException if there is a type that cannot be drawn
   */
  Inputs(List<Type> types) {
    this.types = types;
    types.forEach(this::addLeaves);
    long elements =
        leaves.stream().mapToLong(leaf -> leaf.shape(() -> USUAL_SIZE).elementCount()).sum();
    if (elements > MAX_ELEMENTS) {
      throw new IllegalArgumentException("its inputs have over " + MAX_ELEMENTS + " elements");
    }
    scale = Math.max(1, (elements + FEW_ELEMENTS - 1) / FEW_ELEMENTS);
  }

  private void addLeaves(Type type) {
    Type spelling = LiteralReader.spelling(type);
    if (spelling instanceof TupleType tuple) {
      tuple.elements().forEach(this::addLeaves);
    } else {
      leaves.add(
          new Leaf(
              new Numbers(spelling),
              spelling instanceof ShapedType shaped ? shaped.shape() : Shape.of()));
    }
  }

  /** Returns the draws: extremes, random numbers, and then all numbers of the narrow types. */
  Stream<List<Tensor>> draws(Effort effort) {
    if (leaves.isEmpty()) {
      return Stream.of(List.of());
    }
    Random random = new Random(0);
    boolean hasNarrow =
        leaves.stream()
            .anyMatch(leaf -> leaf.numbers.all().length > leaf.numbers.extremes().length);
    return Stream.of(
            splats(Numbers::extremes, effort, random),
            LongStream.range(0, Math.max(Spread.ALL.size(), effort.random() / scale))
                .mapToObj(turn -> randomDraw((int) turn, random)),
            hasNarrow ? splats(Numbers::all, effort, random) : Stream.<List<Tensor>>empty())
        .reduce(Stream.empty(), Stream::concat);
  }

  private Stream<List<Tensor>> splats(
      Function<Numbers, long[]> choice, Effort effort, Random random) {
    List<long[]> choices = leaves.stream().map(leaf -> choice.apply(leaf.numbers)).toList();
    double combinations =
        choices.stream().mapToDouble(each -> each.length).reduce(1, (a, b) -> a * b);
    if (combinations <= effort.combinations()
        && (scale == 1 || combinations * scale <= Effort.LIGHT.combinations() * FEW_ELEMENTS)) {
      return IntStream.range(0, (int) combinations)
          .mapToObj(number -> combination(choices, number));
    }
    boolean sweeps = effort.sweeps() && scale <= FEW_ELEMENTS;
    return IntStream.range(0, sweeps ? leaves.size() : 0)
        .boxed()
        .flatMap(at -> Arrays.stream(choices.get(at)).mapToObj(bits -> with(at, bits, random)));
  }

  private List<Tensor> combination(List<long[]> choices, int number) {
    List<Tensor> draw = new ArrayList<>();
    int rest = number;
    for (long[] choice : choices) {
      draw.add(splat(draw.size(), choice[rest % choice.length]));
      rest /= choice.length;
    }
    return draw;
  }

  private List<Tensor> with(int position, long bits, Random random) {
    List<Tensor> draw = new ArrayList<>(randomDraw(random.nextInt(Spread.ALL.size()), random));
    draw.set(position, splat(position, bits));
    return draw;
  }

  private Tensor splat(int position, long bits) {
    Leaf leaf = leaves.get(position);
    return leaf.numbers.splat(leaf.shape(() -> USUAL_SIZE), bits);
  }

  /** The first turns have one spread for all inputs, and equal sizes. Later ones mix both. */
  private List<Tensor> randomDraw(int turn, Random random) {
    boolean mixes = turn / Spread.ALL.size() % 2 == 1;
    IntSupplier sizes = mixes ? () -> random.nextInt(1, MAX_SIZE + 1) : () -> USUAL_SIZE;
    List<Tensor> draw = new ArrayList<>();
    for (Leaf leaf : leaves) {
      Spread spread = mixes ? Spread.any(random) : Spread.ALL.get(turn % Spread.ALL.size());
      draw.add(leaf.numbers.draw(leaf.shape(sizes), spread, random));
    }
    return draw;
  }

  /** Returns a datum for each input. Those that lead to memory get new memory each time. */
  List<Datum> data(List<Tensor> draw) {
    Iterator<Tensor> next = draw.iterator();
    List<Datum> data = new ArrayList<>();
    for (Type type : types) {
      if (type instanceof MemRefType buffer) {
        data.add(MemRef.of(buffer, next.next(), Memory.Kind.HEAP));
      } else {
        data.add(
            type instanceof DatumType
                ? Datum.of(constant(type, next), type)
                : Datum.of(next.next(), type));
      }
    }
    return data;
  }

  private static Attribute constant(Type type, Iterator<Tensor> next) {
    Type spelling = LiteralReader.spelling(type);
    return spelling instanceof TupleType tuple
        ? ArrayAttribute.of(tuple.elements().stream().map(part -> constant(part, next)).toList())
        : next.next()
            .toAttribute(spelling)
            .orElseThrow(() -> new IllegalArgumentException("'" + type + "' has no constants"));
  }
}
