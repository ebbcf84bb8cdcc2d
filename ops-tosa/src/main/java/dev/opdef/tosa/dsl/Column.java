package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.rule.ColumnRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/** Ties a column of the op's {@link Supports} rows to the members whose element type it gives. */
@Target(ElementType.TYPE)
@Repeatable(Column.Repeated.class)
@Trait(
    value = "in the supported types, {role} is the element type of {of}",
    brief = "{of}",
    heads = "{role}")
@ImplementedBy(ColumnRule.class)
public @interface Column {
  /** The column. */
  Role role();

  /** Operands, results and typed attributes. */
  String[] of();

  /** Which value counts, where a member has several. */
  int position() default 0;

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Column[] value();
  }
}
