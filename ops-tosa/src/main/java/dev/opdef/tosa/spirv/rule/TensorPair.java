package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.StructType;
import java.util.List;
import java.util.function.Predicate;

/** Accepts the real and the imaginary parts of a batch of images. */
@Constraint(
    value = "struct of two 3D tensorArm of 32-bit float values",
    brief = "pair of tensors",
    means = "A `!spirv.struct` of two `!spirv.arm.tensor`s of `f32` that have rank 3.")
@ImplementedBy(TensorPair.Rule.class)
public @interface TensorPair {
  /**
   * The test.
   *
   * @hidden
   */
  record Rule() implements Predicate<StructType> {
    @Override
    public boolean test(StructType struct) {
      List<Type> parts = struct.memberTypes();
      return parts.size() == 2 && parts.stream().allMatch(Rule::isImages);
    }

    private static boolean isImages(Type type) {
      return type instanceof ArmTensorType tensor
          && tensor.hasRank()
          && tensor.rank() == 3
          && tensor.elementType() == FloatType.F32;
    }
  }
}
