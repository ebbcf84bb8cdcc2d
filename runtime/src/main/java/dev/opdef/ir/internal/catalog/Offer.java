package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.internal.family.Heir;
import dev.opdef.ir.internal.family.StaleJarError;
import dev.opdef.ir.spi.DialectProvider;
import org.jspecify.annotations.Nullable;

/** An op, type or attribute that a provider has registered, and loads when it is first wanted. */
final class Offer {
  private final DialectProvider provider;
  private final Standing standing;
  private final int key;
  private final String name;

  // Two threads may both load; a provider answers with the same constant each time.
  private volatile @Nullable OpDefinition op;
  private volatile @Nullable ParameterizedDefinition<?> parameterized;

  /** Kept, as the JVM tells only once why a class could not be initialized. */
  private volatile @Nullable StaleJarError stale;

  Offer(DialectProvider provider, Standing standing, int key, String name) {
    this.provider = provider;
    this.standing = standing;
    this.key = key;
    this.name = name;
  }

  /** Returns today's full name of an op, or today's mnemonic. */
  String name() {
    return name;
  }

  /** Returns whether this offer keeps a name that {@code other} claims too. */
  boolean outranks(Offer other) {
    return standing.compareTo(other.standing) < 0;
  }

  OpDefinition op() {
    OpDefinition loaded = op;
    if (loaded == null) {
      try {
        loaded = provider.op(key);
      } catch (LinkageError e) {
        throw cannotLoad(e);
      }
      op = loaded;
    }
    return loaded;
  }

  ParameterizedDefinition<?> parameterized() {
    ParameterizedDefinition<?> loaded = parameterized;
    if (loaded == null) {
      try {
        loaded = provider.parameterized(key);
      } catch (LinkageError e) {
        throw cannotLoad(e);
      }
      parameterized = loaded;
    }
    return loaded;
  }

  /** Returns the error for a second offer that claims {@code what}. */
  IllegalStateException clashWith(Offer other, String what) {
    return new IllegalStateException(what + " is claimed by both " + this + " and " + other);
  }

  private IllegalStateException cannotLoad(LinkageError error) {
    if (error instanceof StaleJarError known) {
      stale = known;
    }
    StaleJarError first = stale;
    if (first != null) {
      return new IllegalStateException(first.getMessage(), first);
    }
    Throwable cause = error.getCause() != null ? error.getCause() : error;
    return new IllegalStateException(
        String.format(
            "cannot load %s: %s. Is its generated code stale, or a jar missing? If it is stale, rebuild %s",
            this, cause, Heir.jarOf(provider.getClass())),
        error);
  }

  @Override
  public String toString() {
    return "'" + name + "' of " + provider.getClass().getName();
  }
}
