package dev.opdef.language.directive;

import dev.opdef.core.directive.DimensionList;
import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.core.directive.ScalableIndexList;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IndexType;
import java.util.List;
import java.util.Optional;

/** One op for each form of the library's directives. */
@Dialect(name = "lists")
public interface Lists {
  /** An op with a list of integers and values. */
  interface ListOp extends Operation {
    /** The values. */
    @Operand
    List<Value<IndexType>> values();

    /** The integers. */
    @Attr
    List<Long> integers();
  }

  /** Integers and values. */
  @Op(name = "plain")
  @Format(
      value = "custom<DynamicIndexList>($values, $integers) attr-dict",
      custom = DynamicIndexList.class)
  interface PlainOp extends ListOp {}

  /** Values with their types. */
  @Op(name = "typed")
  @Format(
      value = "custom<DynamicIndexList>($values, $integers, type($values)) attr-dict",
      custom = DynamicIndexList.class)
  interface TypedOp extends ListOp {}

  /** A list in parentheses. */
  @Op(name = "round")
  @Format(
      value =
          "custom<DynamicIndexList>($values, $integers, \"{}\", \"::mlir::AsmParser::Delimiter::Paren\") attr-dict",
      custom = DynamicIndexList.class)
  interface RoundOp extends ListOp {}

  /** Typed values in angle brackets. */
  @Op(name = "angled")
  @Format(
      value =
          "custom<DynamicIndexList>($values, $integers, type($values), \"LessGreater\") attr-dict",
      custom = DynamicIndexList.class)
  interface AngledOp extends ListOp {}

  /** Entries that may be scalable. */
  @Op(name = "scalable")
  @Format(
      value = "custom<DynamicIndexList>($values, $integers, $scalable) attr-dict",
      custom = ScalableIndexList.class)
  interface ScalableOp extends ListOp {
    /** The flags. */
    @Attr
    List<Boolean> scalable();
  }

  /** A list that may be absent. */
  @Op(name = "optional")
  @Format(
      value = "(`at` custom<DynamicIndexList>($values, $integers)^)? attr-dict",
      custom = DynamicIndexList.class)
  interface OptionalOp extends Operation {
    /** The values. */
    @Operand
    List<Value<IndexType>> values();

    /** The integers. */
    @Attr
    Optional<List<Long>> integers();
  }

  /** A shape. */
  @Op(name = "grid")
  @Format(value = "custom<DimensionList>($sizes) attr-dict", custom = DimensionList.class)
  interface GridOp extends Operation {
    /** The sizes. */
    @Attr
    List<Long> sizes();
  }
}
