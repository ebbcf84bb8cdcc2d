package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.List;

/** A composite of specialization constants and plain ones. */
@Op(name = "SpecConstantComposite")
@Format(
    value = "$sym_name ` ` `(` custom<Constants>($constituents) `)` attr-dict `:` $type",
    custom = ModuleText.class)
@Example(
    """
    spirv.SpecConstant @width spec_id(0) = 64 : i32
    spirv.SpecConstantComposite @size (@width, 1 : i32, 1 : i32) : vector<3xi32>""")
public interface SpecConstantCompositeOp extends ConstantSymbolOp {
  /** The type of the composite. */
  @Override
  @Attr
  Type type();

  /** For each part, the name of a specialization constant or a value. */
  @Attr
  List<Attribute> constituents();

  /**
   * {@code type} is a composite, and {@code constituents} has one entry for each of its parts, of
   * that part's type. A cooperative matrix takes one entry for all.
   */
  @Verify
  default void constituentsFitType(Diagnostics out, Symbols symbols) {
    List<Attribute> parts = constituents();
    ConstantValues.verifyPartCount(parts.size(), type(), out);
    for (int i = 0; i < parts.size(); i++) {
      ConstantValues.verify(parts.get(i), ConstantValues.partType(type(), i, out), this, symbols);
    }
  }
}
