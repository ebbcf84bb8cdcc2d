package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names a dialect. Its Javadoc opens the dialect's reference.
 *
 * <p>A declaration belongs to the first dialect found on itself, its supertypes, the types that
 * enclose it, its package or that package's parents, or else the packages of its supertypes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface Dialect {
  /** The prefix of the dialect's ops, types and attributes. */
  String name();

  /** Earlier prefixes, which are read and never printed. */
  String[] formerNames() default {};

  /**
   * Whether a type or an attribute that it does not declare is kept as text, as an {@code
   * OpaqueType} or an {@code OpaqueAttribute}. Otherwise it is an error.
   */
  boolean keepsUnknown() default false;

  /** Starts the names of the generated API classes: {@code Toy} gives {@code ToyOps}. */
  String javaName() default "";

  /**
   * Whether only some of the dialect is declared, so that its other ops count as unregistered. What
   * a whole dialect of the same name declares too is taken from that.
   */
  boolean partial() default false;

  /**
   * Whether this is a stock version of a dialect that others may declare too. A whole dialect of
   * the same name replaces it, and a {@link #partial} one replaces what it declares. Where
   * unregistered dialects are allowed, text that is refused is read again without it.
   */
  boolean standard() default false;

  /**
   * The {@link dev.opdef.dsl.trait.ConstantLike} ops, of any dialect, that the ops of this one fold
   * to. The first that is valid with the value as its first attribute is taken.
   */
  Class<?>[] constants() default {};
}
