package dev.opdef.core.convert;

import dev.opdef.dsl.Lowering;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Lowering} can do at its op, besides calling builders. A type without a counterpart
 * makes a method throw a {@link DiagnosticException}, whose message the op's error then gives.
 */
public final class Converter {
  private final Border border;
  private final Builder builder;
  private @Nullable List<? extends Value<?>> replacement;

  Converter(Operation op, Border border) {
    this.border = border;
    // A new terminator is valid only at the end of the block.
    builder = op.has(Terminator.class) ? Builder.after(op) : Builder.before(op);
  }

  /** Returns the place for new ops, which have the op's location. */
  public Builder builder() {
    return builder;
  }

  /** Returns what a type becomes. */
  public Type convert(Type type) {
    return border.convert(type);
  }

  /** Returns a value in its new type. */
  public Value<?> convert(Value<?> value) {
    return border.convert(value);
  }

  /** Returns values in their new types. */
  public List<Value<?>> convert(List<? extends Value<?>> values) {
    return values.stream().<Value<?>>map(border::convert).toList();
  }

  /**
   * Moves the ops of a block to a place, and erases the block and its terminator. The ops are
   * lowered later.
   *
   * @param arguments what takes the place of each of the block's arguments, in its old or new type
   * @return what the terminator passed on, in the new types
   * @throws IllegalArgumentException if the values are not as many as the arguments
   */
  public List<Value<?>> inline(Block block, List<? extends Value<?>> arguments, Builder place) {
    if (arguments.size() != block.arguments().size()) {
      throw new IllegalArgumentException(
          "the block takes " + block.arguments().size() + " values, not " + arguments.size());
    }
    for (Value<?> argument : block.arguments()) {
      border.replace(argument, arguments.get(argument.index()), place);
    }
    Optional<Operation> terminator = block.lastOp().filter(last -> last.has(Terminator.class));
    List<Value<?>> passed = terminator.map(Operation::operands).orElse(List.of());
    terminator.ifPresent(Operation::erase);
    block.forEach(place::insert);
    block.erase();
    return convert(passed);
  }

  /**
   * Moves all blocks to the end of another region, and converts their arguments. Their terminators
   * then pass on the new types.
   */
  public void moveBlocks(Region from, Region to) {
    border.retypeBlocks(from);
    to.takeBlocks(from);
    border.noteConverted(to);
  }

  /**
   * Takes the answer of a lowering.
   *
   * @hidden
   */
  public void replaceWith(List<? extends Value<?>> values) {
    replacement = List.copyOf(values);
  }

  /**
   * Takes the answer of a lowering.
   *
   * @hidden
   */
  public void replaceWith(Value<?> value) {
    replaceWith(List.of(value));
  }

  /**
   * Takes the answer of a lowering.
   *
   * @hidden
   */
  public void replaceWith(Operation op) {
    replaceWith(op.results());
  }

  Optional<List<? extends Value<?>>> replacement() {
    return Optional.ofNullable(replacement);
  }
}
