package dev.opdef.ir.type;

import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that a function or an op takes and gives: {@code (i32, f32) -> i1}. */
public final class FunctionType extends Nested implements Type {
  private final FixedList<Type> inputs;
  private final FixedList<Type> results;
  private int hash;

  private FunctionType(FixedList<Type> inputs, FixedList<Type> results) {
    super(Heights.wrapping(inputs, results));
    this.inputs = inputs;
    this.results = results;
  }

  /** Returns the type that maps the inputs to the results. */
  public static FunctionType of(List<? extends Type> inputs, List<? extends Type> results) {
    return new FunctionType(FixedList.copyOf(inputs), FixedList.copyOf(results));
  }

  /** Returns the types of the arguments. */
  public List<Type> inputs() {
    return inputs;
  }

  /** Returns the types of the results. */
  public List<Type> results() {
    return results;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof FunctionType that
            && hashCode() == that.hashCode()
            && inputs.equals(that.inputs)
            && results.equals(that.results));
  }

  @Override
  public int hashCode() {
    // Most are the signature of one op, and are never asked.
    if (hash == 0) {
      hash = Hashes.of(Hashes.ofList(inputs), Hashes.ofList(results));
    }
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
