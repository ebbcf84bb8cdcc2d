package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.constant.ConstantSizeOfOp;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.constant.ReplicatedSpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantCompositeOp;
import dev.opdef.spirv.constant.SpecConstantExpressionOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The id of each symbol. A variable or a specialization constant is written when it is first
 * mentioned, since a binary defines it before its uses and the text need not.
 */
final class SymbolWriter {
  private static final int OPEN = -1;

  private final ModuleWriter module;
  private final Operation table;
  private final Symbols symbols = new Symbols();
  private final Map<String, Integer> ids = new HashMap<>();

  SymbolWriter(ModuleWriter module, Operation table) {
    this.module = module;
    this.table = table;
  }

  int id(SymbolRefAttribute reference) {
    if (!reference.isFlat()) {
      throw module.error("names " + reference + ", but a binary has no nested symbols");
    }
    return id(reference.root());
  }

  int id(String name) {
    Integer known = ids.get(name);
    if (known != null) {
      if (known == OPEN) {
        throw module.error("needs @" + name + ", whose own definition needs it");
      }
      return known;
    }
    Operation op = definitionOf(name);
    Operation user = module.focusOn(op);
    module.enterDefinition();
    ids.put(name, OPEN);
    int id = module.newId();
    // First, since the constants that decorations take must come before their target.
    module.annotations.annotateSymbol(id, name, op);
    if (op instanceof GlobalVariableOp variable) {
      writeVariable(variable, id);
    } else if (op instanceof ConstantSymbolOp constant) {
      writeConstant(constant, id);
    }
    ids.put(name, id);

    module.leaveDefinition();
    module.focusOn(user);
    return id;
  }

  Operation definitionOf(String name) {
    return symbols
        .lookup(table, name)
        .orElseThrow(() -> module.error("names @" + name + ", which is not defined"));
  }

  private void writeVariable(GlobalVariableOp op, int id) {
    int type = module.types.id(op.type());
    Draft draft = module.draft();
    Optional<Type> held = op.dataType();
    if (op.type() instanceof PointerType pointer) {
      draft.add(SpirvAttributes.storageClassKind(), pointer.storageClass());
      held = Optional.of(pointer.pointeeType());
      module.blocks.noteVariable(pointer);
    } else {
      draft.add(
          SpirvAttributes.storageClassKind(), ((UntypedPointerType) op.type()).storageClass());
      held.ifPresent(draft::type);
    }
    if (op.initializer().isPresent()) {
      Attribute value = op.initializer().get();
      // Vulkan lets a workgroup's variable start as null, but not as the zeros that this is read
      // as.
      boolean isNull =
          ((PointerLikeType) op.type()).storageClass() == StorageClass.WORKGROUP
              && ConstantWriter.isZero(value);
      Type data = held.orElseThrow();
      draft.add(module.constants.id(isNull ? SpirvAttributes.zero(data) : value, data));
    }
    draft.define(InstructionEncoder.variableOpcode(op.type()), type, id, Section.GLOBALS);
  }

  private void writeConstant(ConstantSymbolOp op, int id) {
    int type = module.types.id(op.type());
    module.needs.addConstant(op.type(), op);
    Draft draft = module.draft();
    CoreOpcode opcode;
    if (op instanceof SpecConstantOp scalar) {
      opcode = addScalar(scalar.defaultValue(), draft);
    } else if (op instanceof SpecConstantCompositeOp composite) {
      opcode = CoreOpcode.SPEC_CONSTANT_COMPOSITE;
      List<Attribute> parts = composite.constituents();
      for (int i = 0; i < parts.size(); i++) {
        draft.add(partId(parts.get(i), op.type(), i));
      }
    } else if (op instanceof ReplicatedSpecConstantOp replicated) {
      opcode = CoreOpcode.SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT;
      draft.add(partId(replicated.constituent(), op.type(), 0));
    } else if (op instanceof ConstantSizeOfOp size) {
      opcode = CoreOpcode.CONSTANT_SIZE_OF_EXT;
      draft.type(size.descriptor());
    } else if (op instanceof SpecConstantExpressionOp expression) {
      opcode = CoreOpcode.SPEC_CONSTANT_OP;
      draft = module.instructions.operandsOf(expression);
      module.annotations.decorate(id, expression.instruction().extraAttributes());
    } else {
      throw module.error("has no SPIR-V encoding");
    }
    draft.define(opcode, type, id, Section.GLOBALS);
  }

  private static CoreOpcode addScalar(TypedAttribute value, Draft draft) {
    long bits = ConstantWriter.bitsOf(value);
    if (value.type() instanceof IntegerType integer && integer.width() == 1) {
      return bits == 0 ? CoreOpcode.SPEC_CONSTANT_FALSE : CoreOpcode.SPEC_CONSTANT_TRUE;
    }
    draft.addNumber(value.type(), bits);
    return CoreOpcode.SPEC_CONSTANT;
  }

  private int partId(Attribute part, Type composite, int index) {
    return module.constants.id(part, CompositeType.partTypeOf(composite, index).orElseThrow());
  }
}
