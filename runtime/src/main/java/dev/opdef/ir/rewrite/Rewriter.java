package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.internal.number.NumberLiterals;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a rule can do at the op that it rewrites, besides calling builders and setters. */
public final class Rewriter {
  private final Operation op;
  private final Context context;
  private final List<OpDefinition> constantOps;
  private final Builder builder;

  private Rewriter(Operation op, Context context, List<OpDefinition> constantOps) {
    this.op = op;
    this.context = context;
    this.constantOps = constantOps;
    // A new terminator is valid only at the end of the block.
    builder = op.has(Terminator.class) ? Builder.after(op) : Builder.before(op);
  }

  /**
   * Returns a rewriter whose ops go just before {@code op}, with its location. Those for a
   * terminator go after it, where they can end the block in its place.
   */
  public static Rewriter before(Operation op, Context context) {
    return new Rewriter(op, context, context.constantOps(op.definition().dialect()));
  }

  /** Returns one that falls back on the constants of other dialects, which a law matches too. */
  static Rewriter forPosing(Operation op, Context context) {
    List<OpDefinition> all = new ArrayList<>(context.constantOps(op.definition().dialect()));
    context.dialects().forEach(dialect -> all.addAll(context.constantOps(dialect)));
    return new Rewriter(op, context, all);
  }

  /** Returns the place for new ops. */
  public Builder builder() {
    return builder;
  }

  /**
   * Returns whether an op of another dialect may be built. It may not if that dialect is missing,
   * or a user's has taken its place.
   */
  public boolean mayBuild(OpDefinition wanted) {
    return context
        .op(wanted.name())
        .filter(found -> wanted.javaType().isAssignableFrom(found.javaType()))
        .isPresent();
  }

  /**
   * Builds a constant with the op that the dialect names for it. There is none if the type has
   * unknown sizes, no such op takes it, or the datum is undefined.
   */
  public Optional<Value<?>> constant(Type type, Datum datum) {
    return Constants.build(type, datum, constantOps, builder);
  }

  /** Builds a constant whose elements are all one number, wrapped or rounded to their type. */
  public Optional<Value<?>> constant(Type type, long number) {
    return ShapedType.elementTypeOrSelf(type) instanceof FloatType floating
        ? constant(type, Scalars.toFloat(number, floating))
        : ofBits(type, number);
  }

  /** Builds a constant of floats that are all one number, rounded to their type. */
  public Optional<Value<?>> constant(Type type, double number) {
    return ShapedType.elementTypeOrSelf(type) instanceof FloatType floating
        ? ofBits(type, Scalars.toBits(number, floating))
        : Optional.empty();
  }

  /** Builds a constant whose elements are all true or all false. */
  public Optional<Value<?>> constant(Type type, boolean truth) {
    return constant(type, truth ? 1 : 0);
  }

  Optional<Value<?>> literal(Type type, String literal) {
    OptionalLong bits = NumberLiterals.bits(literal, ShapedType.elementTypeOrSelf(type));
    return bits.isPresent() ? ofBits(type, bits.getAsLong()) : Optional.empty();
  }

  private Optional<Value<?>> ofBits(Type type, long bits) {
    Type element = ShapedType.elementTypeOrSelf(type);
    if (!Constants.isNumber(element)) {
      return Optional.empty();
    }
    TensorBuffer one = TensorBuffer.zeros(element, Shape.of());
    one.setBits(0, bits);
    return splat(type, one.finish());
  }

  /** Builds a constant all of whose elements are the one that {@code splat} stores. */
  Optional<Value<?>> splat(Type type, Tensor splat) {
    Shape shape = Constants.shapeOf(type);
    return shape.isStatic() && shape.elementCount() <= Constants.MAX_ELEMENTS
        ? constant(type, splat.gather(shape, position -> 0))
        : Optional.empty();
  }

  /**
   * Moves the ops of a region's one block here, as {@link #inline(Block, List)} does. An empty
   * region gives no values.
   *
   * @throws IllegalArgumentException if the region has several blocks
   */
  public List<Value<?>> inline(Region region, List<? extends Value<?>> arguments) {
    if (region.blocks().size() > 1) {
      throw new IllegalArgumentException("a region of several blocks cannot be inlined as one");
    }
    return region.isEmpty() ? List.of() : inline(region.entry(), arguments);
  }

  /**
   * Moves the ops of a block here, and erases the block and its terminator.
   *
   * @param arguments what takes the place of each of the block's arguments
   * @return what the terminator passed on
   */
  public List<Value<?>> inline(Block block, List<? extends Value<?>> arguments) {
    Operation terminator = block.lastOp().filter(last -> last.has(Terminator.class)).orElse(null);
    block.inlineBefore(op, arguments);
    if (terminator == null) {
      return List.of();
    }
    List<Value<?>> passed = terminator.operands();
    terminator.erase();
    return passed;
  }

  /** Returns what a value holds, if it is a constant that is defined throughout. */
  public static Optional<Datum> datumOf(Value<?> value) {
    return Optional.ofNullable(Constants.datumOf(value));
  }

  /** Returns whether broadcasting {@code x} with {@code other} is sure to give the shape of x. */
  public static boolean keepsShape(Value<?> x, Value<?> other) {
    Shape kept = Constants.shapeOf(x.type());
    Shape spread = Constants.shapeOf(other.type());
    if (!spread.hasRank() || spread.rank() > (kept.hasRank() ? kept.rank() : 0)) {
      return false;
    }
    for (int back = 1; back <= spread.rank(); back++) {
      long size = spread.dim(spread.rank() - back);
      long own = kept.dim(kept.rank() - back);
      // An unknown size is 1, or else the other's.
      boolean fits = size == Shape.DYNAMIC ? own != size && own != 1 : size == 1 || size == own;
      if (!fits) {
        return false;
      }
    }
    return true;
  }
}
