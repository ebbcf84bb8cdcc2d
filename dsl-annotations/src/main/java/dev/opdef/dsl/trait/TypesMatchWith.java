package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.function.UnaryOperator;

/**
 * One member's type follows from another's; between two variadic members, value by value. A format
 * need spell only the source.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(TypesMatchWith.Repeated.class)
@Trait("{summary}")
@ImplementedBy(name = "dev.opdef.ir.rule.TypesMatchWithRule")
public @interface TypesMatchWith {
  /** The fact, in words. */
  String summary();

  /** The member whose type is known. */
  String from();

  /** The member whose type follows. */
  String to();

  /** A {@code UnaryOperator<Type>}, such as {@code ElementTypeOf}. */
  Class<? extends UnaryOperator<?>> by();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    TypesMatchWith[] value();
  }
}
