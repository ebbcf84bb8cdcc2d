package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.internal.binary.TypeOutput;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.List;

/** The declaration of a type that is being written, as its encoder sees it. */
final class TypeDraft extends Draft implements TypeOutput {
  private final ModuleWriter module;
  private final int opcode;
  private TypeDecorations decorations = TypeDecorations.NONE;

  private TypeDraft(ModuleWriter module, int opcode) {
    super(module);
    this.module = module;
    this.opcode = opcode;
  }

  static <T> TypeDraft of(ModuleWriter module, int opcode, TypeEncoding<T> encoding, T type) {
    TypeDraft draft = new TypeDraft(module, opcode);
    encoding.encode(draft, type);
    return draft;
  }

  @Override
  public void arrayLength(Extent length) {
    IntegerType usual = module.types.arrayLengthType;
    long value = length.value().orElse(0);
    int bits = Long.SIZE - Long.numberOfLeadingZeros(value);
    if (length.isPlain() && bits <= usual.width() - (usual.isSigned() ? 1 : 0)) {
      add(module.constants.scalarId(usual, value));
    } else {
      constant(length.constant(), Wanted.INTEGER);
    }
  }

  @Override
  public void constant(Attribute value) {
    constant(value, Wanted.ANY);
  }

  @Override
  public void constant(Attribute value, Wanted wanted) {
    if (value instanceof SymbolRefAttribute name && name.isFlat()) {
      requireConstant(name, wanted);
    }
    super.constant(value);
  }

  private void requireConstant(SymbolRefAttribute name, Wanted wanted) {
    Operation named = module.symbols.definitionOf(name.root());
    if (!(named instanceof ConstantSymbolOp constant)) {
      throw module.error(
          "uses a type that names %s, which is a '%s' and no specialization constant"
              .formatted(name, named.operationName()));
    }
    int width = constant.type() instanceof IntegerType integer ? integer.width() : 0;
    String lacked =
        switch (wanted) {
          case ANY -> null;
          case INTEGER -> width > 1 ? null : "an integer";
          case WORD -> width == Integer.SIZE ? null : "a 32-bit integer";
          case BOOLEAN -> width == 1 ? null : "a boolean";
        };
    if (lacked != null) {
      throw module.error(
          "uses a type that needs %s to be %s, but it is '%s'"
              .formatted(name, lacked, constant.type()));
    }
  }

  @Override
  public void decorations(TypeDecorations own) {
    decorations = own;
  }

  @Override
  public void constantsOf(TypeDecorations others) {
    module.annotations.writeConstantsOf(others);
  }

  /**
   * Returns the id of the type with these words and decorations, and one number among its copies.
   */
  int intern(int copy) {
    constantsOf(decorations);
    return intern(opcode, 0, Section.GLOBALS, List.of(decorations, copy), this::decorate);
  }

  /** Writes the type with an id that no equal one shares. */
  void define(int id) {
    constantsOf(decorations);
    define(opcode, 0, id, Section.GLOBALS);
    decorate(id);
  }

  private void decorate(int id) {
    module.annotations.decorateType(id, decorations);
  }
}
