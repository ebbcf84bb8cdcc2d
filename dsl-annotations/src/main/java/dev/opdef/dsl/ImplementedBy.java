package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Ties a constraint or trait to the record that carries it at run time. Each component takes the
 * annotation's element of the same name.
 *
 * <p>A constraint's record is a {@code Predicate} of a type or attribute class. A trait's record is
 * a {@code Predicate<Operation>}, a {@code TraitRule}, {@code StructureRule} or {@code RegionRule},
 * or just data to be found through the op's definition.
 *
 * <p>An array becomes a {@code List}. A string becomes the op's member of that name where the
 * component is a {@code Member}. A class becomes a {@code ValueConstraint}, an {@code OpRef}, a
 * {@code Class}, or else a new instance, as the component asks.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.ANNOTATION_TYPE)
public @interface ImplementedBy {
  /** The public record. */
  Class<?> value() default Void.class;

  /** Its qualified name, where the annotation's jar cannot depend on it. */
  String name() default "";
}
