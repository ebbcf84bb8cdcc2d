package dev.opdef.core.convert;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Lowering;
import dev.opdef.dsl.LowersTo;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.pass.Transform;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A pass that lowers the ops inside its root, each before those inside it. For each op it tries its
 * own {@link Lowering} methods, then the op's {@link LowersTo}, and then a change of types in
 * place. Where an old type meets a new one there is a cast, so that each op sees the types it was
 * built with. Casts that cancel are gone in the end.
 */
public interface Conversion extends Transform {
  /**
   * Returns whether an op may be there in the end. Each other one that is left gets an error. One
   * that a lowering builds is lowered in turn.
   */
  boolean mayRemain(Operation op);

  /**
   * Returns what a type becomes: itself if it stays, as a new type must, and nothing if it has no
   * counterpart. A function type that stays is converted part by part.
   */
  default Optional<Type> convertType(Type type) {
    return Optional.of(type);
  }

  /** Returns the dialects whose ops a {@link LowersTo} may name, to be followed. */
  default Set<String> targetDialects() {
    return Set.of();
  }

  /**
   * Returns whether an op that nothing lowers takes the new types in place: in its operands, its
   * results, its attributes and the arguments of its blocks. By default functions do, and ops that
   * take or give one. A call follows its function, and a terminator its region, unasked.
   */
  default boolean retypes(Operation op) {
    return op instanceof FunctionLikeOp
        || Stream.concat(op.operands().stream(), op.results().stream())
            .anyMatch(value -> value.type() instanceof FunctionType);
  }

  /**
   * Returns whether the op that the pass runs on may be retyped too. Its users are then left as
   * they are.
   */
  default boolean retypesRoot() {
    return false;
  }

  /**
   * Checks an op before anything is tried on it. One that is refused stays as it is, and gets an
   * error with that reason.
   */
  default void requireConvertible(Operation op, Diagnostics out) {}

  /**
   * Returns what a declared attribute becomes, in an op that is retyped or follows its {@link
   * LowersTo}. One that holds just a type is not asked about, and has that type converted.
   *
   * @throws DiagnosticException to leave the op as it is, and say why
   */
  default Attribute convertAttribute(Operation op, String name, Attribute value) {
    return value;
  }

  /**
   * Builds what takes the place of a cast that is left in the end. By default that stays a {@code
   * builtin.unrealized_conversion_cast}.
   */
  default Optional<Value<?>> cast(Value<?> value, Type wanted, Builder builder) {
    return Optional.empty();
  }

  /** Returns a note for the error at an op that is left, such as which pass would help. */
  default Optional<String> advice(Operation op) {
    return Optional.empty();
  }

  @Override
  default void run(Operation root, Consumer<Diagnostic> report) {
    new ConversionDriver(this, root).run().forEach(report);
  }
}
