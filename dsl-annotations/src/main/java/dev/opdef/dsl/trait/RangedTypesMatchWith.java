package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.function.Function;

/**
 * The number and the types of a variadic member's values follow from another member's type. A
 * format need spell only the source.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(RangedTypesMatchWith.Repeated.class)
@Trait("{summary}")
@ImplementedBy(name = "dev.opdef.ir.rule.RangedTypesMatchWithRule")
public @interface RangedTypesMatchWith {
  /** The fact, in words. */
  String summary();

  /** The member whose one type is known. */
  String from();

  /** The variadic member whose types follow. */
  String to();

  /** A {@code Function<Type, List<Type>>}, such as {@code EachElementOf}. */
  Class<? extends Function<?, ?>> by();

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
    RangedTypesMatchWith[] value();
  }
}
