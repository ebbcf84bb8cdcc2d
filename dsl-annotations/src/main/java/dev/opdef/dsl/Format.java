package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the custom syntax in MLIR's assembly format language. An op without one uses the generic
 * form.
 *
 * <p>{@code custom<Name>(...)} calls the static methods {@code parseName} and {@code printName}.
 * After the parser, {@code parseName} takes for each argument a {@code Consumer} of the attribute's
 * or parameter's Java value, of {@code OperandRef}, {@code Type} or {@code Block}, or the {@code
 * Region} to fill; for {@code attr-dict}, the {@code OperationState}; for {@code ref(...)}, what
 * was parsed. After the printer, {@code printName} takes what each accessor returns; for {@code
 * attr-dict}, the op.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Format {
  /** The format. */
  String value();

  /** Classes with the methods of custom directives, beside the declaration and its supertypes. */
  Class<?>[] custom() default {};

  /**
   * Whether an op's format is accepted though its parser could misread what it prints. The printer
   * then reads each op back, and writes the generic form of one that would change.
   */
  boolean ambiguous() default false;

  /**
   * Whether an operand whose type the format neither spells nor implies has the type that its value
   * is defined with. No other type follows from such a one, since the definition may come later.
   */
  boolean typesAsDefined() default false;
}
