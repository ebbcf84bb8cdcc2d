package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.GlobalDirective;
import dev.opdef.standard.internal.shaped.Shapes;
import java.util.Optional;

/**
 * Defines a buffer that lives as long as the program, or declares one that is defined elsewhere.
 *
 * <p>A definition gives the elements, or says {@code uninitialized}.
 */
@Op(name = "global")
@Symbol
@Format(
    value =
        """
        ($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
        custom<TypeAndContents>($type, $initial_value) attr-dict""",
    custom = GlobalDirective.class)
@Example(
    caption = "A private constant.",
    value = "memref.global \"private\" constant @weights : memref<2xf32> = dense<[0.5, 2.0]>")
@Example(
    caption = "Defined, with unspecified elements.",
    value = "memref.global @scratch : memref<64xi8> = uninitialized {alignment = 16}")
@Example(caption = "Defined elsewhere.", value = "memref.global @elsewhere : memref<4xi32>")
public interface GlobalOp extends AlignedOp {
  /** The name by which {@code memref.get_global} refers to it. */
  @Attr
  @SymbolName
  String symName();

  /**
   * Who may refer to it: {@code public}, which is the default, {@code private} or {@code nested}.
   */
  @Attr
  Optional<String> symVisibility();

  /** The buffer's type, which has a static shape. */
  @Attr
  MemRefType type();

  /** The elements as a tensor, or {@code unit} if they are unspecified. A declaration has none. */
  @Attr
  Optional<Attribute> initialValue();

  /** Whether the buffer is never written. */
  @Attr
  @Unit
  boolean constant();

  /**
   * {@code type} has a static shape.
   *
   * <p>{@code initial_value} is {@code unit}, or elements with the shape and element type of {@code
   * type}.
   */
  @Verify
  default void contentsFitType(Diagnostics out) {
    out.require(type().shape().isStatic(), "needs a static shape, but has '%s'", type());
    Attribute contents = initialValue().orElse(UnitAttribute.UNIT);
    if (contents instanceof ElementsAttribute elements) {
      Shapes.requireSameElementType(type(), elements.type(), out);
      out.require(
          type().shape().equals(elements.type().shape()),
          "needs an initial value with the shape of '%s', but has one of '%s'",
          type(),
          elements.type());
    } else {
      out.require(
          contents instanceof UnitAttribute,
          "needs elements or 'unit' as its initial value, but has %s",
          contents);
    }
  }
}
