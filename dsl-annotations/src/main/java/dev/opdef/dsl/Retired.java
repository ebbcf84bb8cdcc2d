package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares one way in which an op was once written, on a public record that implements {@code
 * Upgrade}. An op names it in {@link Formerly}. The parser then refuses the form with advice, and
 * {@code opdef upgrade} rebuilds it. It needs Javadoc and an {@link Example} of the old text.
 *
 * <p>Each component is the attribute of its name in snake case, and the form applies only to an op
 * that has all which are not {@code Optional}. Those that the op no longer declares are retired,
 * and are taken off it. A component is a {@code boolean}, a {@code long} or {@code double} of any
 * width, a {@code String}, a {@code List<Long>}, a class of types or of attributes, or a record
 * that stands for a retired attribute such as {@code #toy.range<low = 0, high = 6>}. That record
 * has this annotation with only a {@link #name}, and a component for each field.
 *
 * <p>If the op's custom syntax was another, give the form a method {@code public static boolean
 * parse(OpParser, OperationState)}, which reads what follows the op's name. It returns false,
 * before it has resolved an operand, read a region or changed the state, if the text is not of this
 * form.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Retired {
  /** The full name that the op had, in the same dialect, or that of an attribute with its '#'. */
  String name() default "";

  /** The numbers of operands that the op had. By default the form applies to any number. */
  int[] operandCounts() default {};

  /** What to write today, to follow the word "use". Whatever the parser refuses needs this. */
  String with() default "";

  /** Retired attributes that the parser is not to refuse, but to keep as extra ones. */
  String[] tolerated() default {};
}
