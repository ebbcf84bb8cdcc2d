package dev.opdef.ir.spi;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.Type;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The storage behind a declared type or attribute. Generated classes extend it. */
public abstract class AbstractParameterized extends Nested {
  /**
   * The values, which no longer change.
   *
   * @hidden
   */
  protected final Parameters parameters;

  private final int hash;

  /**
   * Keeps {@code parameters}, once each meets its constraint.
   *
   * @hidden
   */
  @SuppressWarnings("this-escape") // Generated subclasses have no state of their own.
  protected AbstractParameterized(Parameters parameters) {
    super(parameters.height());
    parameters.verify(Diagnostics.unlocated());
    this.parameters = parameters;
    hash = Hashes.of(parameters.definition().mnemonic().hashCode(), parameters.hashValues());
    Consumer<Object> gained = parameters.definition().gainedVerifiers().orElse(null);
    if (gained != null) {
      gained.accept(this);
    }
  }

  /**
   * Returns what declares a value. It is static, since a parameter may have any name.
   *
   * @hidden
   */
  public static ParameterizedDefinition<?> definitionOf(AbstractParameterized value) {
    return value.parameters.definition();
  }

  /** Returns the dialect's name. */
  public final String dialect() {
    return parameters.definition().dialect();
  }

  /** Returns the name within the dialect. */
  public final String mnemonic() {
    return parameters.definition().mnemonic();
  }

  /** Returns the value of one of its definition's parameters, for tools that know no dialect. */
  public final <J> Optional<J> valueOf(Parameter<J> parameter) {
    return parameters.find(parameter);
  }

  /**
   * Returns an attribute with another value for one parameter; nothing for a type, or for a class
   * that an earlier processor has generated.
   *
   * @throws dev.opdef.ir.diagnostic.DiagnosticException if it is not valid
   */
  public static <J> Optional<Attribute> withParameter(
      AbstractParameterized attribute, Parameter<J> parameter, J value) {
    Parameters changed = attribute.parameters.copy();
    changed.set(parameter, value);
    return Optional.ofNullable(attribute.remadeFrom(changed));
  }

  /** Returns an attribute of this class that has other values. */
  protected @Nullable Attribute remadeFrom(Parameters changed) {
    return null;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof AbstractParameterized that
            && hash == that.hash
            && parameters.definition().javaType() == that.parameters.definition().javaType()
            && parameters.sameValues(that.parameters));
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  /** Returns the MLIR text. */
  @Override
  public final String toString() {
    return this instanceof Type type ? Text.of(type) : Text.of((Attribute) this);
  }
}
