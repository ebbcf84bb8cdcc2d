package dev.opdef.ir;

import org.jspecify.annotations.Nullable;

/** An element of a {@link Chain}. It holds the links itself, so that it can leave in one step. */
abstract class Link<E extends Link<E>> {
  @Nullable E previous;
  @Nullable E next;
}
