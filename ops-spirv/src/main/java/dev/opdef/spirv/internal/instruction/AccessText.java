package dev.opdef.spirv.internal.instruction;

import dev.opdef.dsl.Lossless;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.MemoryAccess;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Memory;
import dev.opdef.spirv.instruction.Subgroups;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.MemoryOperandsRule;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SpirvType;
import java.util.List;
import java.util.Set;

/**
 * The text of loads, stores and copies. A pointer is written as its storage class and its name, and
 * the pointee type follows the colon. Where those do not make up the pointers' types, the types
 * follow after {@code in}.
 */
public final class AccessText {
  private AccessText() {}

  /** {@code "Function" %p ["Aligned", 4] : f32} */
  @Lossless
  public static final class Load implements OpSyntax<Memory.LoadOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Pointer pointer = Pointer.parse(parser);
      parseAccess(parser, state, 0);
      state.addResultType(parseTypes(parser, state, List.of(pointer)));
    }

    @Override
    public void print(OpPrinter printer, Memory.LoadOp op) {
      printPointer(printer, op.ptr());
      printAccess(printer, op, 0, "");
      printer.attrDict(op, "memory_access", "alignment");
      printTypes(printer, op.value().type(), List.of(op.ptr().type()));
    }
  }

  /** {@code "Function" %p, %x ["Aligned", 4] : f32} */
  @Lossless
  public static final class Store implements OpSyntax<Memory.StoreOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Pointer pointer = Pointer.parse(parser);
      parser.expect(",");
      OperandRef value = parser.operand();
      parseAccess(parser, state, 0);
      Type type = parseTypes(parser, state, List.of(pointer));
      state.addOperand(parser.resolve(value, type));
    }

    @Override
    public void print(OpPrinter printer, Memory.StoreOp op) {
      printPointer(printer, op.ptr());
      printer.text(", ");
      printer.value(op.value());
      printAccess(printer, op, 0, "");
      printTypes(printer, op.value().type(), List.of(op.ptr().type()));
      printer.attrDict(op, "memory_access", "alignment");
    }
  }

  /** {@code "Function" %to, "Private" %from ["Aligned", 4], ["Volatile"] : f32} */
  public static final class Copy implements OpSyntax<Memory.CopyMemoryOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Pointer target = Pointer.parse(parser);
      parser.expect(",");
      Pointer source = Pointer.parse(parser);
      parseAccess(parser, state, 0);
      if (parser.accept(",")) {
        parseAccess(parser, state, 1);
      }
      parseTypes(parser, state, List.of(target, source));
    }

    @Override
    public void print(OpPrinter printer, Memory.CopyMemoryOp op) {
      // MLIR prints these spaces twice.
      printer.text(" ");
      printPointer(printer, op.target());
      printer.text(", ");
      printPointer(printer, op.source());
      printAccess(printer, op, 0, "");
      printAccess(printer, op, 1, ", ");
      Type typed =
          op.target().type() instanceof PointerType ? op.target().type() : op.source().type();
      printTypes(
          printer,
          Pointers.pointeeOf(typed, Diagnostics.of(op)),
          List.of(op.target().type(), op.source().type()));
      printer.attrDict(
          op, "memory_access", "alignment", "source_memory_access", "source_alignment");
    }
  }

  /** {@code "StorageBuffer" %p, %x : vector<2xi32>}, where the pointer leads to a component. */
  public static final class BlockWrite implements OpSyntax<Subgroups.IntelSubgroupBlockWriteOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Pointer pointer = Pointer.parse(parser);
      parser.expect(",");
      OperandRef value = parser.operand();
      parser.expect(":");
      Type type = parser.type();
      resolve(parser, state, List.of(pointer), Components.typeOf(type));
      state.addOperand(parser.resolve(value, type));
    }

    @Override
    public void print(OpPrinter printer, Subgroups.IntelSubgroupBlockWriteOp op) {
      printPointer(printer, op.ptr());
      printer.text(", ");
      printer.value(op.value()).text(" : ").type(op.value().type());
      printPointerTypes(printer, Components.typeOf(op.value().type()), List.of(op.ptr().type()));
      printer.attrDict(op);
    }
  }

  private record Pointer(int position, StorageClass storageClass, OperandRef name) {
    static Pointer parse(OpParser parser) {
      return new Pointer(
          parser.position(),
          SpirvAttributes.storageClassKind().parseValue(parser),
          parser.operand());
    }
  }

  private static void printPointer(OpPrinter printer, Value<PointerLikeType> pointer) {
    printer
        .text(" ")
        .string(SpirvAttributes.storageClassKind().spellingOf(pointer.type().storageClass()))
        .text(" ");
    printer.value(pointer);
  }

  private static void parseAccess(OpParser parser, OperationState state, int index) {
    if (parser.accept("[")) {
      MemoryOperandsRule group = state.definition().rules(MemoryOperandsRule.class).get(index);
      EnumKind<Set<MemoryAccess>> kind = SpirvAttributes.memoryAccessKind();
      Set<MemoryAccess> flags = kind.parseValue(parser);
      state.setStored(group.access(), kind.wrap(flags));
      if (flags.contains(MemoryAccess.ALIGNED)) {
        parser.expect(",");
        state.setStored(group.alignment(), parser.attribute(IntegerType.I32));
      }
      parser.expect("]");
    }
  }

  private static void printAccess(OpPrinter printer, Operation op, int index, String separator) {
    MemoryOperandsRule group = op.definition().rules(MemoryOperandsRule.class).get(index);
    if (group.access().stored(op) instanceof EnumAttribute flags) {
      printer.text(separator).text(" [").string(flags.spelling());
      if (group.alignment().stored(op) instanceof IntegerAttribute alignment) {
        printer.text(", ").integer(alignment.longValue());
      }
      printer.text("]");
    }
  }

  /** Reads the rest of the op, adds the pointers to it, and returns the pointee type. */
  private static Type parseTypes(OpParser parser, OperationState state, List<Pointer> pointers) {
    parser.attrDict(state);
    parser.expect(":");
    Type pointee = parser.type();
    resolve(parser, state, pointers, pointee);
    return pointee;
  }

  private static void resolve(
      OpParser parser, OperationState state, List<Pointer> pointers, Type pointee) {
    boolean spelled = parser.accept("in");
    for (int i = 0; i < pointers.size(); i++) {
      Pointer pointer = pointers.get(i);
      if (spelled && i > 0) {
        parser.expect(",");
      }
      if (!spelled && !SpirvType.accepts(pointee)) {
        throw parser.error(
            pointer.position(), "cannot use '" + pointee + "' to compose SPIR-V types");
      }
      PointerLikeType type =
          spelled
              ? parser.type(PointerLikeType.class)
              : PointerType.of(pointee, pointer.storageClass());
      if (type.storageClass() != pointer.storageClass()) {
        throw parser.error(pointer.position(), "this is not the storage class of '" + type + "'");
      }
      state.addOperand(parser.resolve(pointer.name(), type));
    }
    parser.attrDict(state);
  }

  private static void printTypes(OpPrinter printer, Type pointee, List<PointerLikeType> pointers) {
    printer.text(" : ").type(pointee);
    printPointerTypes(printer, pointee, pointers);
  }

  private static void printPointerTypes(
      OpPrinter printer, Type pointee, List<PointerLikeType> pointers) {
    for (PointerLikeType pointer : pointers) {
      if (!(pointer instanceof PointerType typed
          && typed.decorations().entries().isEmpty()
          && typed.pointeeType().equals(pointee))) {
        printer.text(" in ").types(pointers);
        return;
      }
    }
  }
}
