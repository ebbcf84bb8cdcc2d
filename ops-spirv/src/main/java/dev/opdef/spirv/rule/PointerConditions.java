package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Addressing;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.Optional;
import java.util.function.Predicate;

/** Conditions on pointers and variables. A pointer is logical if it has no address. */
public final class PointerConditions {
  private PointerConditions() {}

  /** Holds for a logical pointer into a storage buffer as the result. */
  @Constraint("a logical pointer into a storage buffer as the result")
  public record GivesBufferPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return gives(op, StorageClass.STORAGE_BUFFER);
    }
  }

  /** Holds for a logical pointer into a workgroup as the result. */
  @Constraint("a logical pointer into a workgroup as the result")
  public record GivesWorkgroupPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return gives(op, StorageClass.WORKGROUP);
    }
  }

  /** Holds for a logical pointer into a storage buffer as an operand. */
  @Constraint("a logical pointer into a storage buffer as an operand")
  public record TakesBufferPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return takes(op, StorageClass.STORAGE_BUFFER, pointer -> true);
    }
  }

  /** Holds for a logical pointer into a workgroup as an operand. */
  @Constraint("a logical pointer into a workgroup as an operand")
  public record TakesWorkgroupPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return takes(op, StorageClass.WORKGROUP, pointer -> true);
    }
  }

  /** Holds for a logical pointer to a part of a workgroup's variable. */
  @Constraint("a logical pointer to a part of a workgroup's variable")
  public record TakesWorkgroupPart() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return takes(op, StorageClass.WORKGROUP, pointer -> !isWholeVariable(pointer));
    }
  }

  /** Holds for logical pointers into two storage buffers. */
  @Constraint("logical pointers into two storage buffers")
  public record TakesTwoBuffers() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return gives(op, StorageClass.STORAGE_BUFFER)
          && op.operands().stream()
                  .flatMap(pointer -> variableOf(pointer).stream())
                  .distinct()
                  .count()
              > 1;
    }
  }

  /** Holds for a variable that holds a logical pointer into a storage buffer. */
  @Constraint("a variable that holds a logical pointer into a storage buffer")
  public record HoldsBufferPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return holds(op, StorageClass.STORAGE_BUFFER);
    }
  }

  /** Holds for a variable that holds a logical pointer into a workgroup. */
  @Constraint("a variable that holds a logical pointer into a workgroup")
  public record HoldsWorkgroupPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return holds(op, StorageClass.WORKGROUP);
    }
  }

  /** Holds for a cast between a pointer and a vector. */
  @Constraint("a cast between a pointer and a vector")
  public record PointerAndVector() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type from = op.operand(0).type();
      Type to = op.result(0).type();
      return (from instanceof PointerLikeType && to instanceof VectorType)
          || (from instanceof VectorType && to instanceof PointerLikeType);
    }
  }

  /** Holds for a cast to a typed logical pointer, from what is no untyped one. */
  @Constraint("a cast to a typed logical pointer, from what is no untyped one")
  public record MakesLogicalPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.result(0).type() instanceof PointerType pointer
          && hasNoAddress(pointer, op)
          && !(op.operand(0).type() instanceof UntypedPointerType);
    }
  }

  /** Holds for a logical pointer as an operand. */
  @Constraint("a logical pointer as an operand")
  public record TakesLogicalPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.operands().stream().anyMatch(operand -> hasNoAddress(operand.type(), op));
    }
  }

  /** Holds for a cast from a logical pointer to numbers. */
  @Constraint("a cast from a logical pointer to numbers")
  public record ReadsLogicalPointer() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return hasNoAddress(op.operand(0).type(), op)
          && !(op.result(0).type() instanceof PointerLikeType);
    }
  }

  /** Holds for an array of descriptors without a length. */
  @Constraint("an array of descriptors without a length")
  public record DescriptorArray() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return typeOfVariable(op) instanceof PointerType pointer
          && pointer.pointeeType() instanceof RuntimeArrayType;
    }
  }

  /** Holds for a Block in a workgroup's memory. */
  @Constraint("a Block in a workgroup's memory")
  public record WorkgroupBlock() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof PointerType pointer
          && pointer.storageClass() == StorageClass.WORKGROUP
          && pointer.pointeeType() instanceof StructType struct
          && struct.decorations().has(Decoration.BLOCK);
    }
  }

  /** Holds for a pointer into a workgroup's memory. */
  @Constraint("a pointer into a workgroup's memory")
  public record IntoWorkgroup() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof PointerLikeType pointer
          && pointer.storageClass() == StorageClass.WORKGROUP;
    }
  }

  /** Holds for a Function or Private variable. */
  @Constraint("a Function or Private variable")
  public record OwnReadOnlyVariable() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return (op instanceof VariableOp || op instanceof GlobalVariableOp)
          && op.attribute(DecorationNames.of(Decoration.NON_WRITABLE)).isPresent()
          && typeOfVariable(op) instanceof PointerLikeType pointer
          && (pointer.storageClass() == StorageClass.FUNCTION
              || pointer.storageClass() == StorageClass.PRIVATE);
    }
  }

  private static boolean gives(Operation op, StorageClass storage) {
    return op.resultCount() == 1 && isLogical(op.result(0).type(), storage, op);
  }

  private static boolean takes(Operation op, StorageClass storage, Predicate<Value<?>> counts) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (isLogical(op.operand(i).type(), storage, op) && counts.test(op.operand(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(Operation variable, StorageClass storage) {
    Type held =
        typeOfVariable(variable) instanceof PointerType typed ? typed.pointeeType() : NoneType.NONE;
    while (held instanceof ArrayType array) {
      held = array.elementType();
    }
    return isLogical(held, storage, variable);
  }

  private static boolean hasNoAddress(Type type, Operation user) {
    return type instanceof PointerLikeType pointer
        && pointer.storageClass() != StorageClass.PHYSICAL_STORAGE_BUFFER
        && isLogical(type, pointer.storageClass(), user);
  }

  private static boolean isLogical(Type type, StorageClass storage, Operation user) {
    return type instanceof PointerLikeType pointer
        && pointer.storageClass() == storage
        && user.enclosing(SpirvModuleOp.class)
            .map(SpirvModuleOp::addressingModel)
            .filter(
                model -> model == AddressingModel.PHYSICAL32 || model == AddressingModel.PHYSICAL64)
            .isEmpty();
  }

  private static Type typeOfVariable(Operation op) {
    return op instanceof GlobalVariableOp global ? global.type() : op.result(0).type();
  }

  private static boolean isWholeVariable(Value<?> pointer) {
    return pointer.definingOp().map(AddressOfOp.class::isInstance).orElse(true);
  }

  /** Returns the global variable that a pointer is, or is one access chain away from. */
  private static Optional<String> variableOf(Value<?> pointer) {
    Value<?> base =
        pointer
            .definingOp(Addressing.ChainOp.class)
            .<Value<?>>map(chain -> chain.operand(0))
            .orElse(pointer);
    return base.definingOp(AddressOfOp.class).map(AddressOfOp::variable);
  }
}
