package dev.opdef.core.convert;

import dev.opdef.dsl.Lowering;
import dev.opdef.ir.Operation;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One {@link Lowering} method, as generated code offers it.
 *
 * @hidden
 */
public record LoweringRule<O>(String name, Class<O> kind, BiConsumer<O, Converter> body) {
  /** The class that is generated for a conversion with such methods. */
  public interface Source {
    /** Returns the rules, in the order in which they are tried. */
    List<LoweringRule<?>> lowerings(Conversion conversion);
  }

  void apply(Operation op, Converter converter) {
    body.accept(kind.cast(op), converter);
  }
}
